#include "layout/Layouter.h"

#include "process/Process.h"

#include <sstream>

namespace gimlet {
namespace {

using namespace std::chrono_literals;

constexpr int boxesRemembered = 50'000;
constexpr std::size_t boxesThatNeedRoughLayout = 600;

QByteArray serialize(Shape shape)
{
    std::ostringstream out;
    wire::transfer(out, shape);
    return QByteArray::fromStdString(out.str());
}

} // namespace

Layouter::Layouter() : m_placements(boxesRemembered) {}

std::shared_ptr<const Placement> Layouter::remembered(const Shape& shape)
{
    const QByteArray key = serialize(shape);
    const std::scoped_lock lock(m_mutex);
    const auto* placement = m_placements.object(key);
    return placement ? *placement : nullptr;
}

LayoutResult Layouter::place(const Shape& shape, const std::stop_token& stop)
{
    if (auto placement = remembered(shape))
        return {std::move(placement), {}};

    Command command{helperFolder() + QStringLiteral("/gimlet-layout"), {}, {}, {}, serialize(shape), {2s}};
    ProcessResult result;
    if (shape.boxes.size() < boxesThatNeedRoughLayout)
        result = runProcess(command, stop);
    if (!result.succeeded() && !stop.stop_requested()) {
        command.arguments = {QStringLiteral("rough")};
        command.limits.time = 30s;
        result = runProcess(command, stop);
    }

    auto placement = std::make_shared<Placement>();
    std::istringstream in(result.output.toStdString());
    wire::transfer(in, *placement);
    if (!result.succeeded() || !in)
        return {nullptr, result.sentence};
    const std::scoped_lock lock(m_mutex);
    m_placements.insert(command.input, new std::shared_ptr<const Placement>(placement), qsizetype(shape.boxes.size()));
    return {std::move(placement), {}};
}

std::vector<DrawnEdge> edgesDrawnIn(const QByteArray& dot, const std::stop_token& stop)
{
    const ProcessResult result = runProcess(
        {helperFolder() + QStringLiteral("/gimlet-layout"), {QStringLiteral("edges")}, {}, {}, dot, {30s}}, stop);
    std::vector<DrawnEdge> edges;
    std::istringstream in(result.succeeded() ? result.output.toStdString() : std::string());
    wire::transfer(in, edges);
    return edges;
}

} // namespace gimlet
