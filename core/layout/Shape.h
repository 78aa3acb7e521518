#pragma once

#include <istream>
#include <ostream>
#include <vector>

namespace gimlet {

// What Gimlet and its layout program say to each other. Lengths are pixels, and y grows downwards. Boxes and groups
// are named by their positions in their lists.

constexpr int noGroup = -1;

struct Shape {
    struct Box {
        int width = 0;
        int height = 0;
        int group = noGroup;
    };

    struct Arrow {
        int from = 0;
        int to = 0;
        /// Points up, against the flow.
        int isBack = 0;
        /// How much it wants to be short and straight.
        int weight = 1;
        int labelWidth = 0;
        int labelHeight = 0;
    };

    /// Each group's parent, which comes before it.
    std::vector<int> groups;
    std::vector<Box> boxes;
    std::vector<Arrow> arrows;
};

struct Placement {
    struct Point {
        double x = 0;
        double y = 0;
    };

    struct Frame {
        Point topLeft;
        Point bottomRight;
    };

    struct Route {
        /// Cubic Bézier curves end to end, from the arrow's start to the base of its head.
        std::vector<Point> curve;
        Point tip;
        Point labelCentre;
    };

    Point size;
    std::vector<Frame> groups;
    std::vector<Frame> boxes;
    std::vector<Route> routes;
};

/// One description of each message serves both directions: `transfer` reads from an input and writes to an output.
namespace wire {

template <class Number>
requires std::is_arithmetic_v<Number>
void transfer(std::istream& in, Number& number)
{
    in >> number;
}

template <class Number>
requires std::is_arithmetic_v<Number>
void transfer(std::ostream& out, Number& number)
{
    out << number << ' ';
}

template <class Stream, class... Fields>
void transferAll(Stream& stream, Fields&... fields);

template <class Stream, class Item>
void transfer(Stream& stream, std::vector<Item>& items)
{
    std::size_t count = items.size();
    transfer(stream, count);
    items.resize(stream ? count : 0);
    for (Item& item : items)
        transferAll(stream, item);
}

template <class Stream>
void transfer(Stream& stream, Shape::Box& box)
{
    transferAll(stream, box.width, box.height, box.group);
}

template <class Stream>
void transfer(Stream& stream, Shape::Arrow& arrow)
{
    transferAll(stream, arrow.from, arrow.to, arrow.isBack, arrow.weight, arrow.labelWidth, arrow.labelHeight);
}

template <class Stream>
void transfer(Stream& stream, Shape& shape)
{
    transferAll(stream, shape.groups, shape.boxes, shape.arrows);
}

template <class Stream>
void transfer(Stream& stream, Placement::Point& point)
{
    transferAll(stream, point.x, point.y);
}

template <class Stream>
void transfer(Stream& stream, Placement::Frame& frame)
{
    transferAll(stream, frame.topLeft, frame.bottomRight);
}

template <class Stream>
void transfer(Stream& stream, Placement::Route& route)
{
    transferAll(stream, route.curve, route.tip, route.labelCentre);
}

template <class Stream>
void transfer(Stream& stream, Placement& placement)
{
    transferAll(stream, placement.size, placement.groups, placement.boxes, placement.routes);
}

template <class Stream, class... Fields>
void transferAll(Stream& stream, Fields&... fields)
{
    (transfer(stream, fields), ...);
}

} // namespace wire
} // namespace gimlet
