#include <cstdio>
#include <cstdlib>

int main(int, char **argv) {
    std::srand(std::atoi(argv[1]));
    int count = 1 + std::rand() % 20;
    std::printf("%d\n", count);
    for (int i = 1; i <= count; i++)
        std::printf("%d%c", 1 + std::rand() % 100, i < count ? ' ' : '\n');
}
