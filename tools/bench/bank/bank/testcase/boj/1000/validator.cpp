#include "testlib.h"

int main(int argc, char **argv) {
    registerValidation(argc, argv);
    int count = inf.readInt(1, 100000, "n");
    inf.readEoln();
    inf.readInts(count, 1, 1000000000, "a");
    inf.readEoln();
    inf.readEof();
}
