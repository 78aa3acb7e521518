#include "menus/MenuFiller.h"
#include "preferences/Translations.h"

#include <QActionGroup>
#include <QMessageBox>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

class LanguageMenu : MenuFiller {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    explicit LanguageMenu(MainWindow& window) : MenuFiller(window) {}

    void addTo(QMenu& parent)
    {
        m_menu = parent.addMenu(tr("La&nguage"));
        m_choices = new QActionGroup(m_menu);
        addChoice("systemLanguage", tr("Language of the &Desktop"), std::nullopt);
        for (const QLocale& locale : Translations::available())
            addChoice(qPrintable(locale.name()), Translations::nameOf(locale), locale);
    }

private:
    void addChoice(const char* name, const QString& text, const std::optional<QLocale>& language)
    {
        QAction* action = m_choices->addAction(add(name, text, {}, [&window = m_window, language] {
            window.preferences().setLanguage(language);
            QMessageBox::information(&window, u"Gimlet"_s, Translations::noticeOfChange(language.value_or(QLocale())));
        }));
        action->setCheckable(true);
        action->setChecked(m_window.preferences().language() == language);
    }

    QActionGroup* m_choices = nullptr;
};

} // namespace

void addLanguageMenu(MainWindow& window, QMenu& parent)
{
    LanguageMenu(window).addTo(parent);
}

} // namespace gimlet
