#include "Browser.h"
#include "Sharing.h"
#include "WindowTest.h"
#include "links/Wording.h"
#include "listings/AssemblyListing.h"

#include <QJsonArray>

#include <numeric>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

using Texts = std::vector<std::string>;

class Handout : public Test {
protected:
    // Chromium takes longer to start than any of these tests takes to run.
    static void SetUpTestSuite() { browser = std::make_unique<Browser>(); }
    static void TearDownTestSuite() { browser.reset(); }
    void TearDown() override { EXPECT_EQ(browser->exceptions, QStringList()); }

    void open(const QByteArray& source, const QString& arguments)
    {
        std::ignore = scratch.write("a.c", source);
        outputOf(runGimlet(scratch, "export a.c -o a.html " + arguments));
        browser->requests.clear();
        browser->open(scratch.path("a.html"), "document.querySelector('#pass b')");
    }

    static Texts textsOf(const QString& selector)
    {
        Texts texts;
        for (const QJsonValue text :
             browser->evaluate("[...document.querySelectorAll('" + selector + "')].map(e => e.textContent)").toArray())
            texts.push_back(text.toString().toStdString());
        return texts;
    }

    static std::string textOf(const QString& selector)
    {
        const Texts texts = textsOf(selector);
        return std::accumulate(texts.begin(), texts.end(), std::string());
    }

    static void click(const QString& selector, const QString& text = {})
    {
        browser->click("[...document.querySelectorAll('" + selector + "')].find(e => e.textContent.includes('" + text +
                       "'))");
    }

    inline static std::unique_ptr<Browser> browser;
    Scratch scratch;
};

} // namespace

TEST_F(Handout, KeysAndTheTimelineStepThroughThePasses)
{
    open(loopSource, "--pass ssa");
    const JourneyPtr journey = journeyOf(buildOf(scratch.path("a.c"), "-O2", "gcc"));
    const Timeline& timeline = journey->timeline();
    const StepId ssa = stepOf(*journey, "tree:ssa");
    EXPECT_THAT(textsOf("#gimple .block .row"), Contains(HasSubstr("= PHI <")));
    EXPECT_THAT(textsOf("#gimple .arrow"), SizeIs(6));
    browser->press("ArrowRight", true);
    EXPECT_THAT(textOf("#pass b"), EndsWith(timeline[ssa.next()].pass.name));

    const auto links = std::make_shared<const Links>(journey);
    click("#text");
    click("#changes");
    browser->press("Home");
    for (std::optional<StepId> step = StepId(); step; step = timeline.neighbour(*step, 1, true)) {
        const IrListing listing(links, *step, IrStyle::Text);
        Texts rows;
        for (int row = 0; row < listing.rowCount(); ++row)
            rows.push_back(listing.text(row).toStdString());
        ASSERT_THAT(textOf("#pass b"), EndsWith(timeline[*step].pass.name));
        ASSERT_EQ(textsOf(timeline[*step].snapshot->form == Form::Rtl ? "#rtl .row" : "#gimple .row"), rows);
        browser->press("ArrowRight");
    }

    click(".slot[title^=\"tree:ivopts\"]");
    EXPECT_EQ(textOf("#gimple h2 span") + ", " + textOf("#rtl h2 span"), "after ivopts, final insns");
    EXPECT_EQ(browser->evaluate("location.hash"), "#tree:ivopts");
    browser->press("d");
    EXPECT_THAT(textsOf("#gimple .row.added"), Contains(HasSubstr("ivtmp")));
    EXPECT_THAT(textsOf("#gimple .row.removed"), Contains(HasSubstr("* 4;")));
}

TEST_F(Handout, AClickLightsTheOtherPanesAndTheSelectionSurvivesAStep)
{
    open(loopSource, "");
    click("#source .row:nth-child(4) span", "3");
    EXPECT_EQ(textOf("#source span.sure"), "a[i] * 3");
    EXPECT_THAT(textsOf("#gimple .row.sure"), Contains(HasSubstr("* 3;")));
    EXPECT_THAT(textsOf("#assembly .row.sure"), Contains(HasSubstr("lea")));
    click("#assembly .row span", "jne");
    EXPECT_EQ(textOf("#source span.sure"), "i < n");
    EXPECT_THAT(textOf("#status"), HasSubstr("a.c:3:21"));

    click("#gimple .row", "* 3");
    const std::string expression = textOf("#source span.sure");
    EXPECT_EQ(expression, "a[i] * 3");
    click(".slot[title^=\"tree:ssa\"]");
    EXPECT_THAT(textsOf("#gimple .row.sure"), ElementsAre(HasSubstr("* 3;")));
    EXPECT_EQ(textOf("#source span.sure"), expression);
    click("#gimple .row [data-role=definition]", "s_");
    EXPECT_THAT(textsOf("#gimple .use"), Not(IsEmpty()));
    browser->press("Escape");
    EXPECT_THAT(textsOf("main .sure"), IsEmpty());
}

TEST_F(Handout, EachInstructionLightsWhatItDoesInTheWindowAndAGuessIsOnlyOutlined)
{
    open(loopSource, "--pass vect -- -O3");
    const auto links = std::make_shared<const Links>(journeyOf(buildOf(scratch.path("a.c"), "-O3", "gcc")));
    const IrListing gimple(links, stepOf(links->journey(), "tree:vect"), IrStyle::Text);
    const AssemblyListing assembly(links->journey().sharedCompilation(), links, {});
    browser->press("g");
    browser->press("d");
    const QString styleOfLit =
        "['sure', 'guess'].map(kind => getComputedStyle(document.querySelector('#gimple .row.' + kind) "
        "?? document.head)).map(style => style.outlineStyle + ' ' + style.backgroundColor).join()";
    QSet<QString> styles;
    for (int index = 0; index < assembly.rowCount(); ++index) {
        browser->evaluate(QString("document.querySelectorAll('#assembly .row')[%1].click()").arg(index));
        Texts sure;
        Texts guessed;
        for (const auto& [row, evidence] : gimple.marks(assembly.row(index).focus))
            (isGuess(evidence) ? guessed : sure).push_back(gimple.text(row).toStdString());
        ASSERT_EQ(textsOf("#gimple .row.sure"), sure);
        ASSERT_EQ(textsOf("#gimple .row.guess"), guessed);
        if (const QString said = describeFocus(*links, assembly.row(index).focus); !said.isEmpty()) {
            ASSERT_EQ(textOf("#status"), said.toStdString());
        }
        for (const QString& style : browser->evaluate(styleOfLit).toString().split(QRegularExpression(",(?! )")))
            styles << style;
    }
    const QColor linked = Theme::of(paletteFor(Appearance::Light)).linked;
    const QString filled = QString("none rgb(%1, %2, %3)").arg(linked.red()).arg(linked.green()).arg(linked.blue());
    EXPECT_THAT(styles.values(), UnorderedElementsAre(filled, "dashed rgba(0, 0, 0, 0)", "none rgba(0, 0, 0, 0)"));
}

TEST_F(Handout, SourceTextStaysTextAndNothingElseCanBeLoaded)
{
    open(trickySource, R"(-- -O2 '-DX="</title><img>%8"')");
    EXPECT_EQ(textsOf("#source .row").front(), trickyLine);
    EXPECT_THAT(textOf("#gimple"), HasSubstr(R"(puts ("</script><img src=x>\\ \"{a|b}&lt;"))"));
    EXPECT_THAT(browser->evaluate("document.title").toString().toStdString(), HasSubstr("</title><img>%8"));
    EXPECT_THAT(textsOf("img"), IsEmpty());
    click("#source .row:nth-child(4) span", "9");
    EXPECT_THAT(textOf("#source span.sure"), EndsWith("größe > 9"));
    EXPECT_THAT(browser->requests, ElementsAre("file://" + scratch.path("a.html")));

    std::ignore = scratch.write("beside.js", "window.ran = true");
    EXPECT_EQ(browser
                  ->evaluate(R"(new Promise(done => {
        const refused = [];
        document.addEventListener('securitypolicyviolation', event =>
            refused.push(event.effectiveDirective) === 4 && done(refused.sort().join() + ' ' + window.ran));
        document.head.append(Object.assign(document.createElement('script'), {src: 'beside.js'}),
                             Object.assign(document.createElement('script'), {text: 'window.ran = true'}));
        new Image().src = 'beside.png';
        fetch('data:,text').catch(() => {});
    }))")
                  .toString(),
              "connect-src,img-src,script-src-elem,script-src-elem undefined");
}

TEST_F(Handout, AnInlinedFunctionOfALongFileOpensInTheReadersTheme)
{
    browser->call("Emulation.setEmulatedMedia",
                  {{"features", QJsonArray{QJsonObject{{"name", "prefers-color-scheme"}, {"value", "dark"}}}}});
    open("int unrelated;" + QByteArray(300, '\n') +
             "static int twice(int x) {\n  return 2 * x;\n}\nint f(int y) { return twice(y); }",
         "--function twice");
    const QString darkness = "getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0] < 128";
    EXPECT_EQ(browser->evaluate(darkness), true);
    click("#theme");
    EXPECT_EQ(browser->evaluate(darkness), false);
    browser->call("Emulation.setEmulatedMedia", {{"features", QJsonArray()}});
    EXPECT_THAT(textOf("#source"), AllOf(HasSubstr("return 2 * x;"), Not(HasSubstr("unrelated"))));
    EXPECT_THAT(textOf("#assembly"), HasSubstr("inlined into its callers"));
    browser->press("ArrowDown");
    EXPECT_EQ(textOf("#source span.sure"), "2 * x");
}
