#pragma once

#include "lessons/Scene.h"

#include <stop_token>

namespace gimlet {

class Explorer;

/// The lines that the panes show in a scene, from the listings that the panes themselves use.
class SceneLines {
public:
    /// `links` are those of the scene's build and function. The scene must outlive this.
    SceneLines(const Scene& scene, LinksPtr links) : m_scene(scene), m_links(std::move(links)) {}

    /// The scene's selection. The failure says what the scene names that is not there: a pass, a line or a name.
    [[nodiscard]] Result<Focus> focus() const;

    /// A stage or a log can take a run of GCC. A place that has no lines at all is a failure, since it lacks anything.
    [[nodiscard]] Result<QStringList> of(const Excerpt& excerpt, Explorer& explorer, const std::stop_token& stop) const;

private:
    [[nodiscard]] const Timeline& timeline() const { return m_links->journey().timeline(); }
    [[nodiscard]] Result<StepId> stepOf(const QString& pass) const;
    [[nodiscard]] Result<StepId> stepOf(const Excerpt& excerpt) const;
    [[nodiscard]] Result<ListingPtr> listingOf(const Excerpt& excerpt, const std::stop_token& stop) const;
    [[nodiscard]] Result<Focus> focusInSource(const Pick& pick) const;
    [[nodiscard]] Result<Focus> focusInListing(const Pick& pick) const;
    [[nodiscard]] Result<QStringList> sourceLines(const Excerpt& excerpt) const;
    [[nodiscard]] Result<QStringList> listedLines(const Excerpt& excerpt, const std::stop_token& stop) const;

    const Scene& m_scene;
    LinksPtr m_links;
};

} // namespace gimlet
