//! The faces that an owner may scan.

use crate::WorldWonders;
use crate::components::{
    EventId, LocationId, MapId, MonumentId, ObjectiveId, Pack, SoloId, StackId, TileId, Wonder,
};
use baize_rules::Component;

pub fn all(game: &WorldWonders) -> Vec<Component> {
    let map = |id: MapId| {
        let (name, map) = (format!("map-{id}"), game.components.map(id));
        // A trimmed map has lost its margin, and a scan would no longer line up with its cells.
        let is_whole = !id.side().is_modular() || !map.markers.is_empty();
        let face = is_whole.then(|| format!("map/{id}#{}", map.width).into());
        Component::named(name, face)
    };
    let resources = |side: &str| {
        let face = (side == game.options.board).then(|| format!("resources#{side}").into());
        Component::named(format!("resources-{side}"), face)
    };
    let tile = |id: TileId| Component::of(format!("tile/{id}")).also(format!("built/{id}"));
    let mundo = MonumentId::all().filter(|id| id.pack() == Pack::Mundo);
    let decks = "monument mundo europe wonder location objective solo";
    let rest = "road/1 road/2 road/4 road/bridge expulsion box";
    let plain = (StackId::all().map(|id| format!("stack/{id}")))
        .chain(MonumentId::all().map(|id| format!("card/monument/{id}")))
        .chain(mundo.map(|id| format!("card/mundo/{id}")))
        .chain(Wonder::ALL.map(|id| format!("card/wonder/{id}")))
        .chain(ObjectiveId::all().map(|id| format!("card/objective/{id}")))
        .chain(SoloId::all().map(|id| format!("card/solo/{id}")))
        .chain(EventId::all().map(|id| format!("card/event/{id}")))
        .chain(LocationId::all().map(|id| format!("card/location/{id}")))
        .chain(decks.split(' ').map(|deck| format!("back/{deck}")))
        .chain(rest.split(' ').map(str::to_owned));
    (MapId::all().map(map))
        .chain(["a", "b"].map(resources))
        .chain(TileId::all().map(tile))
        .chain(plain.map(Component::of))
        .collect()
}
