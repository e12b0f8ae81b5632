// Includes a C++ solution as LeetCode does. The program reads one case per line, and prints one answer per line.
// Its argument is a prefix for each answer, which distinguishes the answers from the solution's debug output.
//
// `mod.rs` defines these macros above this text:
//   MATCHFALL_SOLUTION   the path of the solution's file
//   MATCHFALL_TYPES      the types of the parameters
//   MATCHFALL_CALL       the function or method to call

#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif
using namespace std;

// The solution may have a `main` of its own.
#define main solution_main
#include MATCHFALL_SOLUTION
#undef main

namespace matchfall {

// Each `read` skips the `[` or `,` before a value, and then reads the value as JSON with no spaces.
inline void read(std::istream& in, int& number) { in.ignore() >> number; }

inline void read(std::istream& in, std::string& text) { std::getline(in.ignore(2), text, '"'); }

template <class Item>
void read(std::istream& in, std::vector<Item>& items) {
    in.ignore();
    while (in && in.peek() != ']') read(in, items.emplace_back());
    in.ignore();
}

template <class Number>
std::string to_json(Number number) { return std::to_string(number); }

template <class Item>
std::string to_json(const std::vector<Item>& items) {
    std::string text;
    for (const auto& item : items) text += (text.empty() ? "" : ",") + to_json(item);
    return "[" + text + "]";
}

}  // namespace matchfall

int main(int, char** argv) {
    const auto print_answer = [&](const std::string& text) {
        std::fflush(stdout);
        std::cout << "\n" << argv[1] << text << std::endl;
    };
    print_answer("ready");
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream in(line);
        std::tuple<MATCHFALL_TYPES> arguments;
        std::apply([&](auto&... values) { (matchfall::read(in, values), ...); }, arguments);
        print_answer(matchfall::to_json(
            std::apply([](auto&... values) { return MATCHFALL_CALL(values...); }, arguments)));
    }
}
