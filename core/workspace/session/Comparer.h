#pragma once

#include "links/Comparison.h"
#include "session/Navigator.h"

namespace gimlet {

/// Keeps a comparison with another build up to date with the function that is shown.
class Comparer : public QObject {
    Q_OBJECT

public:
    Comparer(Navigator& navigator, const QString& cacheFolder);
    ~Comparer() override;

    /// With `jumps`, it goes to where the builds part once that is known.
    void start(Variation variation, bool jumps = true);
    /// Compares what follows, edits and new flags alike, with what is shown now.
    void keepPresentBuild();
    /// The pass at the timeline's cursor, if it may be turned off.
    [[nodiscard]] std::optional<PassId> passToTryWithout() const;
    void tryWithoutPass();
    void stop();

    [[nodiscard]] bool isActive() const { return m_variation.has_value(); }
    [[nodiscard]] bool isBusy() const { return isActive() && !m_comparison && m_problem.isEmpty(); }
    /// Null unless it is of the function that is shown.
    [[nodiscard]] const ComparisonPtr& comparison() const { return m_comparison; }
    [[nodiscard]] QString statusText() const;

    /// The timeline's cursor, which may be on a pass that only the other build ran.
    [[nodiscard]] std::optional<ColumnId> column() const;
    void goToColumn(ColumnId column, Navigator::Move move);
    void goToFirstDifference();

Q_SIGNALS:
    void started();
    void changed();
    /// A comparison with what the compiler made before has started by itself.
    void compilerRebuilt();

private:
    void noticeRebuild();
    void follow();
    void accept(const Result<ComparisonPtr>& result);

    Navigator& m_navigator;
    std::optional<Variation> m_variation;
    /// What the comparison, or the job that is making it, is for.
    std::weak_ptr<const Links> m_links;
    ComparisonPtr m_comparison;
    QString m_problem;
    /// What was last shown, if a build folder's compiler made it.
    CompilationPtr m_fromBuildFolder;
    std::optional<ColumnId> m_column;
    bool m_jumpsToDifference = false;
    /// Its own, since an explorer checks one build at a time.
    Explorer m_explorer;
    LatestJob m_job;
};

} // namespace gimlet
