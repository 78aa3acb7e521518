#include "preferences/Translations.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr auto folder = ":/translations"_L1;

/// QTranslator would pass over English for a later language of the user's, and give Taiwan the mainland's script.
QLocale bestFor(const QLocale& wanted)
{
    const QList<QLocale> locales = Translations::available();
    for (const QString& name : wanted.uiLanguages()) {
        for (const QLocale& locale : locales) {
            if (locale.language() == QLocale(name).language() && locale.script() == QLocale(name).script())
                return locale;
        }
    }
    return locales.front();
}

bool load(QTranslator& translator, const QLocale& chosen)
{
    return translator.load(chosen, u"gimlet"_s, u"_"_s, folder);
}

QString translated(const QLocale& locale, const char* sentence)
{
    QTranslator translator;
    const QString text = load(translator, bestFor(locale)) ? translator.translate("Translations", sentence) : QString();
    return text.isEmpty() ? QString::fromUtf8(sentence) : text;
}

} // namespace

Translations::Translations(const QLocale& locale)
{
    const QLocale chosen = bestFor(locale);
    if (m_qt.load(chosen, u"qtbase"_s, u"_"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    if (load(m_own, chosen))
        QCoreApplication::installTranslator(&m_own);
}

QList<QLocale> Translations::available()
{
    QList<QLocale> locales;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) {
        const QLocale locale(file.baseName().section(u'_', 1));
        locales.insert(locale.language() == QLocale::English ? 0 : locales.size(), locale);
    }
    return locales;
}

QString Translations::nameOf(const QLocale& locale)
{
    //: Give the name of your own language, and say that it is model-translated.
    return translated(locale, QT_TRANSLATE_NOOP("Translations", "English"));
}

QString Translations::noticeOfChange(const QLocale& locale)
{
    return translated(locale, QT_TRANSLATE_NOOP("Translations", "Gimlet will use this language from its next start."));
}

} // namespace gimlet
