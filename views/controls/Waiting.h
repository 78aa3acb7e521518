#pragma once

#include "source/LatestJob.h"

#include <QWidget>

#include <functional>
#include <optional>

namespace gimlet {

/// Keeps the window alive but its state still, and shows `label` with a Cancel button if that takes a while. False if
/// the user cancelled.
bool waitUntil(QWidget& window, const QString& label, const std::function<bool()>& isDone);

/// Runs `work(stop)` in a job and waits as `waitUntil` does. Absent if the user cancelled.
template <class Work>
auto waitFor(QWidget& window, const QString& label, Work work)
{
    std::optional<decltype(work(std::stop_token()))> result;
    LatestJob job;
    job.start(std::move(work), [&result](auto value) { result.emplace(std::move(value)); });
    waitUntil(window, label, [&result] { return result.has_value(); });
    return result;
}

} // namespace gimlet
