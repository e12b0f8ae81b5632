// Wraps a solution as the judge does, and answers one case a line.
// Its argument is the mark that tells an answer from a debug print.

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

// Each `read` takes a value of compact JSON, with the `[` or `,` before it.
inline void read(std::istream& in, int& number) { in.ignore() >> number; }

inline void read(std::istream& in, std::string& text) { std::getline(in.ignore(2), text, '"'); }

template <class Item>
void read(std::istream& in, std::vector<Item>& items) {
    in.ignore();
    while (in && in.peek() != ']') read(in, items.emplace_back());
    in.ignore();
}

template <class Number>
std::string json(Number number) { return std::to_string(number); }

template <class Item>
std::string json(const std::vector<Item>& items) {
    std::string text;
    for (const auto& item : items) text += (text.empty() ? "" : ",") + json(item);
    return "[" + text + "]";
}

}  // namespace matchfall

int main(int, char** words) {
    const auto answer = [&](const std::string& text) {
        std::fflush(stdout);
        std::cout << "\n" << words[1] << text << std::endl;
    };
    answer("ready");
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream in(line);
        std::tuple<MATCHFALL_TYPES> arguments;
        std::apply([&](auto&... each) { (matchfall::read(in, each), ...); }, arguments);
        answer(matchfall::json(std::apply([](auto&... each) { return MATCHFALL_CALL(each...); }, arguments)));
    }
}
