#include "layout/Layouter.h"

#include <QRectF>

#include <gtest/gtest.h>

#include <random>

using namespace gimlet;

namespace {

QRectF toRect(const Placement::Frame& frame)
{
    return {QPointF(frame.topLeft.x, frame.topLeft.y), QPointF(frame.bottomRight.x, frame.bottomRight.y)};
}

bool isNear(const Placement::Frame& box, Placement::Point point)
{
    return toRect(box).adjusted(-3, -3, 3, 3).contains(point.x, point.y);
}

QRectF labelOf(const Shape& shape, const Placement& placement, std::size_t arrow)
{
    QRectF label(0, 0, shape.arrows[arrow].labelWidth, shape.arrows[arrow].labelHeight);
    label.moveCenter({placement.routes[arrow].labelCentre.x, placement.routes[arrow].labelCentre.y});
    return label;
}

void expectLabelsInTheOpen(const Shape& shape, const Placement& placement)
{
    for (std::size_t arrow = 0; arrow < shape.arrows.size(); ++arrow) {
        const QRectF label = labelOf(shape, placement, arrow);
        EXPECT_TRUE(label.isEmpty() || toRect({{}, placement.size}).contains(label)) << arrow;
        for (const Placement::Frame& box : placement.boxes)
            EXPECT_FALSE(label.intersects(toRect(box))) << arrow;
        for (std::size_t other = 0; other < arrow; ++other)
            EXPECT_FALSE(label.intersects(labelOf(shape, placement, other))) << arrow;
    }
}

} // namespace

TEST(Layouter, EveryArrowRunsFromItsSourceToItsTarget)
{
    std::mt19937 random(7);
    Layouter layouter;
    for (int round = 0; round < 25; ++round) {
        Shape shape{{noGroup, 0}, {}, {}};
        const int count = 4 + int(random() % 20);
        for (int index = 0; index < count; ++index) {
            shape.boxes.push_back(
                {60 + int(random() % 200), 20 + int(random() % 90), index % 5 < 2 ? index % 5 : noGroup});
            const int target = int(random() % unsigned(count));
            shape.arrows.push_back({index, target, int(target <= index), 1, int(random() % 2) * 50, 14});
            if (index > 0)
                shape.arrows.push_back({index - 1, index, 0, 4, 0, 0});
        }
        const LayoutResult result = layouter.place(shape, {});
        ASSERT_TRUE(result.placement) << result.failure.toStdString();
        const Placement& placement = *result.placement;
        for (std::size_t index = 0; index < shape.arrows.size(); ++index) {
            EXPECT_TRUE(
                isNear(placement.boxes[std::size_t(shape.arrows[index].from)], placement.routes[index].curve.front()))
                << round;
            EXPECT_TRUE(isNear(placement.boxes[std::size_t(shape.arrows[index].to)], placement.routes[index].tip))
                << round;
        }
        for (std::size_t index = 0; index < shape.boxes.size(); ++index) {
            const int group = shape.boxes[index].group;
            EXPECT_TRUE(group == noGroup ||
                        toRect(placement.groups[std::size_t(group)]).contains(toRect(placement.boxes[index])));
            for (std::size_t other = 0; other < index; ++other)
                EXPECT_FALSE(toRect(placement.boxes[index]).intersects(toRect(placement.boxes[other])));
        }
        expectLabelsInTheOpen(shape, placement);
        EXPECT_EQ(layouter.remembered(shape), result.placement);
    }
}

TEST(Layouter, LabelsStandByTheirBranchAndBetweenTallLoops)
{
    Shape shape{{}, {{200, 40}, {200, 300}, {200, 300}, {200, 40}}, {}};
    for (const int loop : {1, 2})
        shape.arrows.insert(shape.arrows.end(), {{0, loop, 0, 1, 70, 14}, {loop, loop, 1, 1, 70, 14}, {loop, 3}});
    shape.arrows.push_back({0, 3, 0, 1, 70, 14});
    const Placement placement = *Layouter().place(shape, {}).placement;
    expectLabelsInTheOpen(shape, placement);
    EXPECT_LT(placement.routes.back().labelCentre.y, placement.boxes[1].topLeft.y + 30);
}

TEST(Layouter, ACrashOfTheWorkerIsASentence)
{
    const LayoutResult result = Layouter().place({{}, {{10, 10, noGroup}}, {{0, 5, 0, 1, 0, 0}}}, {});
    EXPECT_FALSE(result.placement);
    EXPECT_EQ(result.failure, "gimlet-layout crashed or was killed.");
}
