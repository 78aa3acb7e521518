#include "Labels.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <tuple>
#include <unordered_map>

namespace gimlet {
namespace {

using Point = Placement::Point;
using Frame = Placement::Frame;

constexpr double stride = 6;
constexpr std::size_t stridesWorthTrying = 100;
/// How much nearer a label must be to its own arrow than to another, so that it cannot be taken for the other's.
constexpr double clearance = 5;
/// The corner of a group in which it is named.
constexpr Point captionSize{90, 18};
constexpr double tileSize = 64;

/// What it costs to put a label over a thing. A box would hide it.
enum Cost { OverLine = 1, OverLabel = 100, OverBox = 10'000 };

Frame frameAround(Point centre, double width, double height)
{
    return {{centre.x - width / 2, centre.y - height / 2}, {centre.x + width / 2, centre.y + height / 2}};
}

bool overlap(const Frame& one, const Frame& other, double margin)
{
    return one.topLeft.x - margin < other.bottomRight.x && other.topLeft.x < one.bottomRight.x + margin &&
           one.topLeft.y - margin < other.bottomRight.y && other.topLeft.y < one.bottomRight.y + margin;
}

/// About a stride apart.
std::vector<Point> pointsAlong(const std::vector<Point>& curve)
{
    std::vector<Point> points;
    for (std::size_t first = 0; first + 3 < curve.size(); first += 3) {
        const Point* p = &curve[first];
        double length = 0;
        for (int leg = 0; leg < 3; ++leg)
            length += std::hypot(p[leg + 1].x - p[leg].x, p[leg + 1].y - p[leg].y);
        const int count = 1 + int(length / stride);
        for (int index = 0; index < count; ++index) {
            const double t = (index + 0.5) / count;
            const double u = 1 - t;
            const auto blend = [&](double Point::*axis) {
                return u * u * (u * p[0].*axis + 3 * t * p[1].*axis) + t * t * (3 * u * p[2].*axis + t * p[3].*axis);
            };
            points.push_back({blend(&Point::x), blend(&Point::y)});
        }
    }
    return points;
}

/// What is drawn already, filed by tile.
class Obstacles {
public:
    void add(const Frame& frame, Cost cost, const Shape::Arrow* arrow = nullptr)
    {
        forEachTile(frame, 0, [&](Tile tile) { m_tiles[tile].push_back({frame, cost, arrow}); });
    }

    /// It stops counting at `enough`.
    [[nodiscard]] int costOf(const Frame& label, const Shape::Arrow& own, int enough) const
    {
        int sum = label.topLeft.x < 0 || label.topLeft.y < 0 ? OverBox : 0;
        forEachTile(label, clearance, [&](Tile tile) {
            const auto found = sum < enough ? m_tiles.find(tile) : m_tiles.end();
            if (found == m_tiles.end())
                return;
            for (const auto& [frame, cost, arrow] : found->second)
                sum += overlap(label, frame, arrow && arrow != &own ? clearance : 0) ? cost : 0;
        });
        return sum;
    }

private:
    /// Its column and its row in one number.
    using Tile = std::int64_t;

    struct Obstacle {
        Frame frame;
        Cost cost = OverLine;
        const Shape::Arrow* arrow = nullptr;
    };

    template <class Action>
    static void forEachTile(const Frame& frame, double margin, const Action& action)
    {
        const auto indexOf = [](double length) { return Tile(length / tileSize); };
        for (Tile x = indexOf(frame.topLeft.x - margin); x <= indexOf(frame.bottomRight.x + margin); ++x) {
            for (Tile y = indexOf(frame.topLeft.y - margin); y <= indexOf(frame.bottomRight.y + margin); ++y)
                action((x << 32) + y);
        }
    }

    std::unordered_map<Tile, std::vector<Obstacle>> m_tiles;
};

Obstacles boxesAndGroupsOf(const Placement& placement)
{
    Obstacles obstacles;
    for (const auto& [from, to] : placement.boxes)
        obstacles.add({{from.x - 2, from.y - 2}, {to.x + 2, to.y + 2}}, OverBox);
    for (const auto& [from, to] : placement.groups) {
        obstacles.add({from, {from.x + captionSize.x, from.y + captionSize.y}}, OverLabel);
        for (const Frame& side : {Frame{from, {to.x, from.y}}, Frame{from, {from.x, to.y}}, Frame{{from.x, to.y}, to},
                                  Frame{{to.x, from.y}, to}})
            obstacles.add(side, OverLine);
    }
    return obstacles;
}

Point bestCentre(const Shape::Arrow& arrow, const std::vector<Point>& path, const Obstacles& obstacles)
{
    Point best;
    int lowestCost = std::numeric_limits<int>::max();
    const auto consider = [&](Point centre) {
        const int cost = obstacles.costOf(frameAround(centre, arrow.labelWidth, arrow.labelHeight), arrow, lowestCost);
        if (cost < lowestCost)
            std::tie(best, lowestCost) = std::pair(centre, cost);
    };
    const double across = arrow.labelWidth / 2.0 + 1;
    const double down = arrow.labelHeight / 2.0 + 1;
    // Far along a crowded arrow, a label is of less use than it is near the start with a line through it.
    for (std::size_t index = 0;
         index < path.size() && lowestCost > 0 && (index < stridesWorthTrying || lowestCost >= OverLabel); ++index) {
        for (const double offset : {0.0, -down, down}) {
            consider({path[index].x + across, path[index].y + offset});
            consider({path[index].x - across, path[index].y + offset});
        }
    }
    // A level arrow between two neighbours has room only below them.
    for (Point centre = path[path.size() / 2]; lowestCost >= OverBox; centre.y += stride)
        consider({std::max(centre.x, across), centre.y});
    return best;
}

} // namespace

void placeLabels(const Shape& shape, Placement& placement)
{
    Obstacles obstacles = boxesAndGroupsOf(placement);
    std::vector<std::vector<Point>> paths;
    std::vector<std::size_t> labelled;
    for (std::size_t index = 0; index < shape.arrows.size(); ++index) {
        for (const Point point : paths.emplace_back(pointsAlong(placement.routes[index].curve)))
            obstacles.add({point, point}, OverLine, &shape.arrows[index]);
        if (shape.arrows[index].labelWidth > 0 && !paths.back().empty())
            labelled.push_back(index);
    }
    // A short arrow has the fewest places to choose from.
    std::ranges::stable_sort(labelled, {}, [&](std::size_t index) { return paths[index].size(); });
    for (const std::size_t index : labelled) {
        const Shape::Arrow& arrow = shape.arrows[index];
        const Point centre = placement.routes[index].labelCentre = bestCentre(arrow, paths[index], obstacles);
        const Frame label = frameAround(centre, arrow.labelWidth, arrow.labelHeight);
        obstacles.add(label, OverLabel);
        placement.size = {std::max(placement.size.x, label.bottomRight.x),
                          std::max(placement.size.y, label.bottomRight.y)};
    }
}

} // namespace gimlet
