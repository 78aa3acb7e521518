#include "preferences/Translations.h"
#include "WindowTest.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QXmlStreamReader>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

const QStringList languages{"de", "es", "pt_BR", "zh_CN"};

QByteArray catalogueOf(const QString& language)
{
    QFile file(GIMLET_TRANSLATIONS "/gimlet_" + language + ".ts");
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// What a translation has to keep: the places to fill, the markup, and whether it has a mnemonic.
QStringList skeletonOf(const QString& text)
{
    static const QRegularExpression part(R"(%L?\d|</?\w+>|&|;;|\[\*\]|\n)");
    QStringList parts;
    for (const QRegularExpressionMatch& match : part.globalMatch(text))
        parts << match.captured();
    parts.sort();
    return parts;
}

/// Marks each string that the German catalogue knows in the context in which it is asked for.
class Marker : public QTranslator {
public:
    static constexpr QChar mark = u'¤';

    Marker() { EXPECT_TRUE(load(":/translations/gimlet_de")); }

    QString translate(const char* context, const char* source, const char* disambiguation, int count) const override
    {
        const bool isQts = context[0] == 'Q';
        const bool isKnown = isQts || !QTranslator::translate(context, source, disambiguation, count).isEmpty();
        EXPECT_TRUE(isKnown) << context << ": " << source;
        return isKnown && qstrcmp(context, "QShortcut") != 0 ? QString::fromUtf8(source) + mark : QString();
    }
};

QStringList textsIn(const QWidget& window)
{
    QStringList texts;
    for (const QAction* action : window.findChildren<QAction*>()) {
        if (!action->objectName().startsWith(":/lessons/") &&
            !Translations::available().contains(QLocale(action->objectName())))
            texts << action->text();
    }
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        texts << widget->toolTip() << widget->accessibleName() << widget->windowTitle();
        for (const char* property : {"text", "placeholderText"})
            texts << widget->property(property).toString();
    }
    return texts;
}

using Languages = WindowTest;

} // namespace

TEST(Catalogues, HoldEveryStringOfTheCodeAndEachIsTranslated)
{
    const Scratch scratch;
    for (const QString& language : languages + QStringList{"en"})
        std::ignore = scratch.write("gimlet_" + language + ".ts", catalogueOf(language));
    ASSERT_TRUE(runProcess({GIMLET_TRANSLATIONS "/update", {scratch.path()}}, {}).succeeded());
    for (const QString& language : languages + QStringList{"en"}) {
        const QByteArray updated = scratch.read("gimlet_" + language + ".ts");
        EXPECT_TRUE(updated == catalogueOf(language)) << "run translations/update";
        EXPECT_FALSE(updated.contains("type=\"unfinished\"")) << language.toStdString();
    }
}

TEST(Catalogues, KeepThePlacesToFillAndTheMarkup)
{
    for (const QString& language : languages) {
        int count = 0;
        QString source;
        for (QXmlStreamReader xml(catalogueOf(language)); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == u"numerusform" || (xml.name() == u"translation" && !source.contains("%n"))) {
                const QString text = xml.readElementText();
                EXPECT_TRUE(!text.isEmpty() && skeletonOf(text) == skeletonOf(source)) << text.toStdString();
                ++count;
            }
        }
        EXPECT_GT(count, 700);
    }
}

TEST_F(Languages, TheWindowHasNoWordsThatBypassTheCatalogue)
{
    Marker marker;
    QCoreApplication::installTranslator(&marker);
    start();
    open("f.c", loopSource);
    for (Pane* pane : panes().all()) {
        pane->takeFocus();
        clickSource("a[i]");
        settle();
    }
    // Names are the same in every language.
    const QRegularExpression names(
        R"(GIMPLE|RTL|AT&+T|Intel|GCC|Gimlet|-O\w|\*\w+|\b(f\.c|sum|lex|parse|jit|cpp|tree:\w+|i386)\b)");
    const QRegularExpression word("[A-Za-z]{3}");
    int marked = 0;
    for (const QString& text : textsIn(*window)) {
        marked += int(text.contains(Marker::mark));
        EXPECT_TRUE(text.contains(Marker::mark) || !QString(text).remove(names).contains(word)) << text.toStdString();
    }
    EXPECT_GT(marked, 200);
}

TEST_F(Languages, TheLocaleChoosesOneAndItsMenusHaveKeysOfTheirOwn)
{
    for (const auto& [locale, file] : {std::pair{"de_AT", "Datei"},
                                       {"es_MX", "Archivo"},
                                       {"pt_BR", "Arquivo"},
                                       {"zh_CN", "文件(F)"},
                                       {"zh_TW", "File"},
                                       {"fr_FR", "File"}}) {
        const Translations translations{QLocale(locale)};
        start();
        const QList<QAction*> menus = window->menuBar()->actions();
        EXPECT_EQ(menus.front()->text().remove('&').toStdString(), file);
        QSet<QKeySequence> keys;
        for (const QAction* menu : menus)
            keys << QKeySequence::mnemonic(menu->text());
        EXPECT_EQ(keys.size(), menus.size()) << locale;
    }
}

TEST_F(Languages, TheMenuSaysThatAModelTranslatedItAndRemembersTheChoice)
{
    EXPECT_THAT(window->findChild<QAction*>("de_DE")->text().toStdString(), HasSubstr("KI-Modell"));
    answerWith(QMessageBox::Ok);
    trigger("de_DE");
    EXPECT_THAT(lastQuestion, HasSubstr("ab dem nächsten Start"));
    EXPECT_EQ(preferences.language(), QLocale("de_DE"));
    answerWith(QMessageBox::Ok);
    trigger("systemLanguage");
    EXPECT_EQ(preferences.language(), std::nullopt);
}
