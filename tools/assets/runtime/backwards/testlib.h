// A stand-in for the part of testlib that validators use. Each read draws a value and prints it.
// The work is done in C, behind backwards.h, so that a validator compiles quickly.
#ifndef OJPACK_BACKWARDS_TESTLIB_H
#define OJPACK_BACKWARDS_TESTLIB_H

#include "backwards.h"

// Validators rely on testlib to include the common headers.
#include <bits/stdc++.h>

#define CALLER_LINE int line = __builtin_LINE()

// A pattern, or the name of a value.
struct pattern {
    pattern(const char *source = "") : text(source) {}
    pattern(const std::string &source) : text(source) {}
    std::string text;
};

class InStream {
    // Borrows a string, so that a read allocates nothing.
    struct Text {
        Text(const char *source = "") : data(source) {}
        Text(const std::string &source) : data(source.c_str()) {}
        Text(const pattern &source) : data(source.text.c_str()) {}
        const char *data;
    };

    // The range of a read that states none. A guess that is too wide would give illegal inputs.
    enum { UNSTATED_LOW = 0, UNSTATED_HIGH = 100 };

    template <class Number>
    std::vector<Number> list(int size, Number low, Number high, Text name, int line) {
        std::vector<Number> values;
        for (int i = 0; i < size; i++) {
            if (i) readSpace();
            values.push_back(backwards_integer(line, low, high, name.data, size));
        }
        return values;
    }

    std::string text(Text form, bool is_token, int line) {
        size_t size;
        const char *start = backwards_text(line, form.data, is_token, &size);
        return std::string(start, size);
    }

  public:
    int readInt() { return readInt(UNSTATED_LOW, UNSTATED_HIGH, "", 0); }
    long long readLong() { return readInt(); }
    int readInt(int low, int high, Text name = {}, CALLER_LINE) {
        return backwards_integer(line, low, high, name.data, 0);
    }
    long long readLong(long long low, long long high, Text name = {}, CALLER_LINE) {
        return backwards_integer(line, low, high, name.data, 0);
    }
    std::vector<int> readInts(int size, int low, int high, Text name = {}, int = 1, CALLER_LINE) {
        return list(size, low, high, name, line);
    }
    std::vector<long long> readLongs(int size, long long low, long long high, Text name = {},
                                     int = 1, CALLER_LINE) {
        return list(size, low, high, name, line);
    }
    double readDouble(double low, double high, Text = {}, CALLER_LINE) {
        return backwards_decimal(line, low, high, 2);
    }
    double readStrictDouble(double low, double high, int, int most_digits, Text = {}, CALLER_LINE) {
        return backwards_decimal(line, low, high, most_digits);
    }

    std::string readToken(Text form = "[^]+", Text = {}, CALLER_LINE) {
        return text(form, true, line);
    }
    std::string readWord(Text form = "[^]+", Text = {}, CALLER_LINE) {
        return text(form, true, line);
    }
    std::string readLine(Text form = "[^]+", Text = {}, CALLER_LINE) {
        std::string drawn = text(form, false, line);
        readEoln();
        return drawn;
    }
    std::string readString(Text form = "[^]+", Text name = {}, CALLER_LINE) {
        return readLine(form, name, line);
    }
    char readChar(char expected) {
        backwards_separator(expected);
        return expected;
    }

    char readSpace() { return readChar(' '); }
    void readEoln() { readChar('\n'); }
    void readEof() {}
    bool eof() { return backwards_is_at_end(); }
    bool seekEof() { return eof(); }
    void setTestCase(int) { backwards_note_test_case(); }
};

inline InStream inf;

inline void registerValidation(int argc, char **argv) { backwards_start(argc, argv); }
inline void setTestCase(int number) { inf.setTestCase(number); }
inline void unsetTestCase() {}

template <class... Values> std::string format(const std::string &form, Values... values) {
    std::string text(std::snprintf(nullptr, 0, form.c_str(), values...), '\0');
    std::snprintf(text.data(), text.size() + 1, form.c_str(), values...);
    return text;
}

template <class Number> std::string toString(Number value) { return std::to_string(value); }
template <class Number> std::string vtos(Number value) { return toString(value); }

#define ensure(...) backwards_check(__LINE__, static_cast<bool>(__VA_ARGS__), #__VA_ARGS__)
#define quitf(...) backwards_reject(__LINE__)
// A condition may hold commas, as in insert({a, b}), so a function picks it from the arguments.
#define ensuref(...) backwards_check(__LINE__, first_argument_holds(__VA_ARGS__), #__VA_ARGS__)

template <class Condition, class... Rest>
__attribute__((always_inline)) inline bool first_argument_holds(const Condition &condition,
                                                                const Rest &...) {
    return static_cast<bool>(condition);
}

#undef CALLER_LINE

#endif
