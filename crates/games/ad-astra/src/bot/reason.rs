//! Why an action is good, for a hint.

use crate::components::{Artifact, Face, Surface};
use crate::words::help;
use crate::words::phrases::{self, count, goods};
use crate::{Action, AdAstra, Phase, View};
use baize_rules::Seat;

pub fn reason(game: &AdAstra, view: &View, seat: Seat, action: Action) -> String {
    let table = &view.table;
    let rivals = table.clockwise(seat).skip(1);
    match action {
        Action::Plan { card, .. } => match game.components.face(seat, card) {
            Face::Production(_) => "Production should do more for you than for the others.",
            Face::Movement(_) => "A Movement card lets all your ships find better planets.",
            Face::Build => "Your own Build card lets you build as much as you can pay for.",
            Face::Trade => "Trading can turn spare cards into the ones that you lack.",
            Face::Scoring(_) => {
                "It calls a scoring on your terms, and brings your other Scoring cards nearer."
            }
        }
        .into(),
        Action::Use(artifact) => help::effect(game, artifact),
        Action::Look(system) => format!("{} has the most that you have not seen.", system.name()),
        Action::Produce(resource) => {
            let paid = game.production(table, resource);
            let most = rivals.map(|rival| paid[rival.index()]).max().unwrap_or(0);
            format!(
                "You collect {} {}, and no rival more than {most}.",
                paid[seat.index()],
                resource.name()
            )
        }
        Action::Score(category) => {
            let scoring = table.scoring(category);
            let most = rivals.map(|rival| scoring.total(rival)).max().unwrap_or(0);
            let verb = if category.is_discard() {
                "can score"
            } else {
                "score"
            };
            format!(
                "You {verb} {}, and no rival more than {most}.",
                count(scoring.total(seat), "point")
            )
        }
        Action::Launch { to, .. } => format!("{} is the best prospect for the price.", to.name()),
        Action::Land(planet) => match view.surface(planet) {
            Some(Surface::Alien) | None => {
                "An alien planet scores for a colony, and more for a factory.".into()
            }
            Some(surface) => format!(
                "{} suits your plans best here.",
                phrases::capital(&phrases::planet(surface))
            ),
        },
        Action::Withdraw(_) => "From deep space the ship's next move is free.".into(),
        Action::Build(order) => match table.building_points(order.pawn, order.site) {
            0 => format!(
                "A {} adds to your income and to later scorings.",
                order.pawn.name()
            ),
            points => format!("It scores {points} points now, and counts in later scorings."),
        },
        Action::Take(take) => format!("You have the most use for {}.", goods(take)),
        Action::Convert { .. } => format!(
            "The {} brings you nearer to a pawn.",
            Artifact::Converter.name()
        ),
        Action::Bank { take, .. } => {
            format!("You need {} more than the pair that it costs.", take.name())
        }
        Action::Offer(_) => "Both sides gain by these terms.".into(),
        Action::Accept => "You gain your share from it.".into(),
        Action::Decline => "It does too little for you, or too much for them.".into(),
        Action::Discard(_) if matches!(table.phase, Phase::HandLimit(_)) => {
            "You will miss these cards least.".into()
        }
        Action::Discard(_) => "These cards are worth more as points than in your hand.".into(),
        Action::Pass => "Nothing on offer is worth its price.".into(),
    }
}
