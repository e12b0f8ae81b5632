// What comes before a C++ solution: the headers that the judge supplies, and the harness.
// `mod.rs` writes `answer_case`, which comes after the solution.

#include <bits/stdc++.h>
#include <cassert>
#include <pthread.h>

namespace matchfall {

// The judge has room for a large array or a deep recursion on the stack.
constexpr std::size_t STACK_BYTES = 256 << 20;

template <class Number>
void read(Number& number) {
    long long value;
    if (std::scanf("%lld", &value) != 1) std::_Exit(0);
    number = static_cast<Number>(value);
}

template <class Item>
void read(std::vector<Item>& items);

// The capacity is exact, so that AddressSanitizer sees an access past the end.
template <class Sequence>
void read_items(Sequence& items) {
    std::size_t length;
    read(length);
    items.reserve(length);
    while (length--) {
        typename Sequence::value_type item;
        if constexpr (std::is_same_v<decltype(item), std::string>) read_items(item);
        else read(item);
        items.push_back(std::move(item));
    }
}

inline void read(std::string& text) { read_items(text); }

template <class Item>
void read(std::vector<Item>& items) { read_items(items); }

template <class Number>
std::string to_json(Number number) { return std::to_string(number); }

inline std::string to_json(bool is_true) { return is_true ? "true" : "false"; }

inline std::string to_json(const std::string& text) {
    std::string json = "\"";
    for (unsigned char byte : text) {
        char escape[8];
        std::snprintf(escape, sizeof escape, byte < ' ' || byte == '"' || byte == '\\' ? "\\u%04x" : "%c", byte);
        json += escape;
    }
    return json + '"';
}

inline std::string to_json(char character) { return to_json(std::string(1, character)); }

template <class Item>
std::string to_json(const std::vector<Item>& items) {
    std::string text;
    for (const Item& item : items) text += (text.empty() ? "" : ",") + to_json(item);
    return "[" + text + "]";
}

// Reads a case, calls the solution, and returns its answer as JSON.
std::string answer_case();

inline void* answer_cases(void* prefix) {
    for (std::string answer = "ready";; answer = answer_case()) {
        std::cout.flush();
        std::printf("\n%s%s\n", static_cast<char*>(prefix), answer.c_str());
        std::fflush(stdout);
    }
}

}  // namespace matchfall

int main(int, char** argv) {
    // Each line is written at once, so that the last prints are not lost in a crash.
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, matchfall::STACK_BYTES);
    if (pthread_create(&thread, &attributes, matchfall::answer_cases, argv[1]) != 0) matchfall::answer_cases(argv[1]);
    pthread_join(thread, nullptr);
}

// The solution may have a `main` of its own.
#define main solution_main

using namespace std;
