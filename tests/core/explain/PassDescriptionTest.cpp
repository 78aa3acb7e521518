#include "explain/PassDescription.h"

#include "explain/Glossary.h"
#include "ir/Text.h"
#include "links/Wording.h"
#include "support/Support.h"

#include <QRegularExpression>

#include <gmock/gmock.h>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

constexpr const char* program =
    "struct Lock { Lock(); ~Lock(); };\nvoid g(int);\nvoid f(float *a, int n) {\n  Lock lock;\n"
    "  for (int i = 0; i < n; i++) a[i] *= 2;\n  try { g(n); } catch (int) {}\n}\n"
    "int straight(int x) { return x + 1; }\n";

TEST(PassDescriptions, EveryPassThatGccDumpsHasOne)
{
    const QRegularExpression dump(R"(\.\d+([tir])\.(.+)$)");
    // Reports about the whole file, which are on no timeline.
    const QStringList reports{"cgraph", "ipa-clones", "type-inheritance", "statistics", "earlydebug", "debug"};
    std::set<PassId> passes{{PassFamily::Rtl, "final-insns"}};
    for (const QString flags :
         {"-O0", "-Og -g", "-Os", "-O2", "-O3", "-O3 -mavx2 -funroll-loops -ffast-math -fcf-protection"}) {
        const Scratch scratch;
        const QStringList arguments = words(flags + " -S -fdump-tree-all -fdump-ipa-all -fdump-rtl-all")
                                      << scratch.write("f.cpp", program);
        ASSERT_EQ(runProcess({"gcc-12", arguments, scratch.path()}).exitCode, 0);
        for (const QString& name : scratch.entries()) {
            if (const QRegularExpressionMatch match = dump.match(name);
                match.hasMatch() && !reports.contains(match.captured(2)))
                passes.insert({PassFamily(QString("tir").indexOf(match.captured(1))), match.captured(2).toStdString()});
        }
    }
    EXPECT_GT(passes.size(), 250);
    for (const PassId& pass : passes) {
        const std::optional<PassDescription> description = descriptionOf(pass);
        EXPECT_TRUE(description && !description->title.empty() && description->text.toString().ends_with('.'))
            << pass.toString();
    }
}

TEST(PassDescriptions, GccAcceptsEveryFlagThatIsNamed)
{
    std::set<std::string> flags;
    for (const auto& [pass, row] : rowsOf(Glossary::Passes)) {
        for (std::string_view list = row[1]; !list.empty();)
            flags.emplace(takeUntil(list, ' '));
        const Prose text = say(row[2]);
        for (const Prose::Run& run : text.runs()) {
            if (run.isCode && run.text.starts_with('-'))
                flags.insert(run.text);
        }
    }
    EXPECT_GT(flags.size(), 100);
    // With -### the driver checks the flags and runs nothing, so flags that exclude each other can stand together.
    const auto accepts = [](const QStringList& list) {
        const ProcessResult result = runProcess({"gcc-12", list + words("-### -S -x c++ /dev/null")});
        return result.exitCode == 0 && !result.errors.contains("error:") ? std::string() : result.errors.toStdString();
    };
    QStringList all;
    for (const std::string& flag : flags)
        all << toQString(flag);
    EXPECT_EQ(accepts(all), "");
    EXPECT_THAT(accepts({"-ftree-no-such-thing"}), HasSubstr("-ftree-no-such-thing"));
}

TEST(PassDescriptions, InstancesShareOneAndAnUnknownPassHasNone)
{
    EXPECT_EQ(descriptionOf({PassFamily::Tree, "ccp3"})->flags, std::vector<std::string_view>{"-ftree-ccp"});
    EXPECT_NE(descriptionOf({PassFamily::Tree, "pre"})->flags, descriptionOf({PassFamily::Rtl, "pre"})->flags);
    EXPECT_FALSE(descriptionOf({PassFamily::Tree, "a_plugins_pass2"}));
    EXPECT_EQ(describePassAsHtml({PassFamily::Rtl, "<b>"}), QString());
}

} // namespace
