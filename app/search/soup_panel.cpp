#include "app/search/soup_panel.hpp"

#include <QHBoxLayout>

#include "app/widgets/choice_list.hpp"
#include "app/widgets/menu_button.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {

SoupPanel::SoupPanel(QAction* next, QAction* other, QActionGroup* symmetries, QWidget& board) {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(4, 4, 4, 4);
  for (QAction* action : {next, other}) {
    QToolButton* button = actionButton(action);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    row->addWidget(button);
  }
  row->addStretch(1);
  row->addWidget(caption(Tr::tr("Symmetry")));
  row->addWidget(listOf(symmetries, Tr::tr("Symmetry of the soup"), board));
}

}  // namespace lifescope::ui
