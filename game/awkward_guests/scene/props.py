"""What the parts of this table are drawn from."""

from game.awkward_guests.presenter.case_presenter import CasePresenter
from game.ui.card_table.props import Props

CaseProps = Props[CasePresenter]
