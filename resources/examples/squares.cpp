// C++ templates that melt away.

#include <numeric>
#include <vector>

int squares(const std::vector<int>& v)
{
    return std::accumulate(v.begin(), v.end(), 0, [](int s, int x) { return s + x * x; });
}
