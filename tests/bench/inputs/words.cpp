#include <algorithm>
#include <map>
#include <string>
#include <vector>

struct Entry {
  std::string word;
  int count;
};

std::map<std::string, int> tally(const std::vector<std::string> &words) {
  std::map<std::string, int> counts;
  for (const std::string &word : words)
    ++counts[word];
  return counts;
}

std::vector<Entry> ranked(const std::map<std::string, int> &counts) {
  std::vector<Entry> entries;
  for (const auto &[word, count] : counts)
    entries.push_back({word, count});
  std::sort(entries.begin(), entries.end(), [](const Entry &a, const Entry &b) { return a.count > b.count; });
  return entries;
}

int total(const std::vector<Entry> &entries) {
  int sum = 0;
  for (const Entry &entry : entries)
    sum += entry.count;
  return sum;
}
