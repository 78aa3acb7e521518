#pragma once

#include "controls/FlatButton.h"
#include "session/Navigator.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>

namespace gimlet {

/// The function, the compiler and the flags.
class BuildBar : public QWidget {
    Q_OBJECT

public:
    BuildBar(Builder& builder, Navigator& navigator);

    /// A button at the end of the bar that opens a menu.
    void addMenuButton(QMenu& menu);
    /// Foreign dumps were made with a compiler and flags that are not known.
    void allowSettings(bool allowed);
    void openFunctionList();
    void editFlags();
    void chooseLevel(const QString& level);

private:
    void showFunctions();
    void showSettings();
    void showCompilers();
    void applyFlags();

    Builder& m_builder;
    Navigator& m_navigator;
    QComboBox* m_functions = new QComboBox;
    QComboBox* m_compilers = new QComboBox;
    QList<FlatButton*> m_levels;
    QLineEdit* m_flags = new QLineEdit;
    OutlinePtr m_listed;
    QLabel* m_compilerLabel = nullptr;
};

} // namespace gimlet
