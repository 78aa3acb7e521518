#include "preferences/Preferences.h"

#include "painting/Zoom.h"
#include "process/Files.h"
#include "process/Sentences.h"
#include "toolchain/Stamp.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr auto geometryKey = "window/geometry"_L1;
constexpr auto docksKey = "window/docks"_L1;
constexpr auto sealKey = "window/seal"_L1;
constexpr auto panesKey = "window/panes"_L1;
constexpr auto themeKey = "window/theme"_L1;
constexpr auto languageKey = "window/language"_L1;
constexpr auto presentedKey = "presentation/panes"_L1;
constexpr auto recentKey = "files/recent"_L1;
constexpr auto compilersKey = "toolchains/added"_L1;
constexpr qsizetype recentFileCount = 10;

QLatin1StringView zoomKey(Preferences::Screen screen)
{
    return screen == Preferences::Screen::Desk ? "window/zoom"_L1 : "presentation/zoom"_L1;
}

QString consentKey(const QString& database, bool given)
{
    return (given ? "allowed/"_L1 : "refused/"_L1) + digest(database.toUtf8());
}

} // namespace

Preferences::Preferences(const QString& file)
    : m_settings(file.isEmpty() ? std::make_unique<QSettings>(u"gimlet"_s, u"gimlet"_s)
                                : std::make_unique<QSettings>(file, QSettings::IniFormat)),
      m_draftFolder(file.isEmpty()
                        ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/gimlet/drafts"_L1
                        : file + ".drafts"_L1)
{
}

Preferences::Layout Preferences::layout() const
{
    const Layout layout{m_settings->value(geometryKey).toByteArray(), m_settings->value(docksKey).toByteArray(),
                        QJsonDocument::fromJson(m_settings->value(panesKey).toByteArray()).object().toVariantMap()};
    // Qt trusts these bytes.
    return m_settings->value(sealKey) == digest(layout.geometry + layout.docks) ? layout : Layout();
}

void Preferences::setLayout(const Layout& layout)
{
    m_settings->setValue(geometryKey, layout.geometry);
    m_settings->setValue(docksKey, layout.docks);
    m_settings->setValue(sealKey, digest(layout.geometry + layout.docks));
    m_settings->setValue(panesKey, QJsonDocument::fromVariant(layout.panes).toJson(QJsonDocument::Compact));
}

std::optional<Failure> Preferences::repair()
{
    // Asking for all keys makes Qt read all sections.
    std::ignore = m_settings->allKeys();
    const bool layoutIsDamaged = layout().docks != m_settings->value(docksKey).toByteArray();
    if (m_settings->status() != QSettings::FormatError && !layoutIsDamaged)
        return std::nullopt;
    const QString copy = m_settings->fileName() + ".damaged"_L1;
    replaceFile(copy, contentsOf(m_settings->fileName()).value_or(QByteArray()));
    setLayout(layout());
    m_settings->sync();
    return Failure{
        Sentences::tr("The settings were damaged. Gimlet has kept what it could read, and the old file as %1.")
            .arg(copy)};
}

std::optional<Appearance> Preferences::appearance() const
{
    const QString name = m_settings->value(themeKey).toString();
    if (name != "light"_L1 && name != "dark"_L1)
        return std::nullopt;
    return name == "dark"_L1 ? Appearance::Dark : Appearance::Light;
}

void Preferences::setAppearance(std::optional<Appearance> appearance)
{
    m_settings->setValue(themeKey, !appearance ? u"system"_s : appearance == Appearance::Dark ? u"dark"_s : u"light"_s);
}

std::optional<QLocale> Preferences::language() const
{
    const QString name = m_settings->value(languageKey).toString();
    return name.isEmpty() ? std::nullopt : std::optional(QLocale(name));
}

void Preferences::setLanguage(const std::optional<QLocale>& language)
{
    m_settings->setValue(languageKey, language ? language->name() : QString());
}

std::optional<double> Preferences::zoom(Screen screen) const
{
    const double factor = m_settings->value(zoomKey(screen)).toDouble();
    return factor > 0 ? std::optional(boundedZoom(factor)) : std::nullopt;
}

void Preferences::setZoom(Screen screen, std::optional<double> factor)
{
    factor ? m_settings->setValue(zoomKey(screen), *factor) : m_settings->remove(zoomKey(screen));
}

QStringList Preferences::presentedPanes() const
{
    const QStringList names = m_settings->value(presentedKey).toStringList();
    return names.isEmpty() ? QStringList{u"source"_s, u"gimple"_s, u"rtl"_s, u"assembly"_s} : names;
}

void Preferences::setPresentedPanes(const QStringList& names)
{
    m_settings->setValue(presentedKey, names);
}

QStringList Preferences::recentFiles() const
{
    return m_settings->value(recentKey).toStringList();
}

void Preferences::addRecentFile(const QString& path)
{
    if (path.isEmpty())
        return;
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    m_settings->setValue(recentKey, files.mid(0, recentFileCount));
}

QStringList Preferences::compilers() const
{
    return m_settings->value(compilersKey).toStringList();
}

void Preferences::addCompiler(const QString& path)
{
    if (!compilers().contains(path))
        m_settings->setValue(compilersKey, compilers() << path);
}

std::optional<bool> Preferences::consent(const QString& database, const QStringList& items) const
{
    const QStringList allowed = m_settings->value(consentKey(database, true)).toStringList();
    const QStringList answered = allowed + m_settings->value(consentKey(database, false)).toStringList();
    const auto holdsAll = [&](const QStringList& list) {
        return std::ranges::all_of(items, [&](const QString& item) { return list.contains(item); });
    };
    return holdsAll(answered) ? std::optional(holdsAll(allowed)) : std::nullopt;
}

void Preferences::setConsent(const QString& database, const QStringList& items, bool given)
{
    QStringList known = m_settings->value(consentKey(database, given)).toStringList() + items;
    known.removeDuplicates();
    m_settings->setValue(consentKey(database, given), known);
}

} // namespace gimlet
