#pragma once

#include <QLocale>
#include <QTranslator>

namespace gimlet {

/// Puts the interface into a language for as long as it lives. Qt's own dialogs follow, where its catalogues are there.
class Translations {
public:
    /// The first of the locale's languages that there is a catalogue for, or else English.
    explicit Translations(const QLocale& locale);

    /// English first.
    static QList<QLocale> available();

    /// These two are in that language, for someone who cannot read the present one.
    static QString nameOf(const QLocale& locale);
    static QString noticeOfChange(const QLocale& locale);

private:
    QTranslator m_own;
    QTranslator m_qt;
};

} // namespace gimlet
