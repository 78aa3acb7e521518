#include <iostream>
#include <numeric>
#include <vector>

int main(int argc, char** argv)
{
    const std::vector<int> numbers(argc * 6, 7);
    std::cout << argv[0] << ' ' << std::accumulate(numbers.begin(), numbers.end(), 0) << '\n';
}
