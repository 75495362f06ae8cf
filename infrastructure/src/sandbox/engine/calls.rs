//! What each call does in the engine.

use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use rquickjs::function::{Opt, This};
use rquickjs::object::{Accessor, Property};
use rquickjs::{Array, Ctx, Exception, Function, IntoJs, Null, Object, Value};
use serde_json::value::{RawValue, to_raw_value};
use tapete_domain::Seat;
use tapete_domain::games::script::{Call, Draws, Fault, Json, Ruled, Shown, Table};

use super::realm::{Heap, Reader, Realm};

const MAX_LINES: usize = 100;
const MAX_LINE_BYTES: usize = 4 << 10;
const MAX_MOVES_BYTES: usize = 1 << 20;
/// A search counts steps, but those of a script that lives in built-ins are long.
const LONGEST_SEARCH: Duration = Duration::from_secs(3);

type Result<T> = rquickjs::Result<T>;

/// Says too whether the round is over, after which nothing need be kept.
pub(super) fn answer(heap: &mut Heap, call: &Call) -> std::result::Result<(String, bool), Fault> {
    let json = match call {
        Call::Describe => heap.with(Reader::Inspector, |realm| {
            let description = realm.tool("describe")?.call((realm.game.clone(),))?;
            realm.write(description, "its description", 4 * realm.limits.file_bytes)
        }),
        Call::Setup { table, chance } => {
            let dealt = heap.with(Reader::Rules, |realm| realm.rule(table, *chance, None))?;
            let backdrop = heap.with(Reader::Viewer(None), |realm| realm.backdrop(table))?;
            return with_scenes(heap, table, Ruled { backdrop, ..dealt });
        }
        Call::Play { table, chance, state, seat, chosen } => {
            let ruled =
                heap.with(Reader::Rules, |realm| realm.rule(table, *chance, Some((state, *seat, chosen))))?;
            return with_scenes(heap, table, ruled);
        }
        Call::Show { spectator, seats, awaited, has_own } => {
            to_raw_value(&show(heap, spectator, seats, awaited, *has_own)?).map_err(Fault::new)
        }
        Call::Think { view, starter, moves, level, effort, seed, weighed } => {
            let mut think = |reader, is_careful: bool| {
                heap.with(reader, |realm| {
                    let request = serde_json::json!({
                        "view": view.get(), "starter": starter, "moves": moves, "level": level, "effort": effort, "seed": seed,
                        "isCareful": is_careful || realm.is_trial, "isTrial": realm.is_trial, "weighed": weighed,
                    });
                    realm.run_tool("think", "bot", &request.to_string(), LONGEST_SEARCH)
                })
            };
            // The quick search does not copy the state between moves, which can trip a script that is sound.
            think(Reader::Bot, false).or_else(|_| think(Reader::Inspector, true))
        }
        Call::Guess { view, seed } => heap.with(Reader::Bot, |realm| {
            let random = realm.tool("seeded")?.call((*seed,))?;
            realm.write_state(realm.call("guess", vec![realm.read(view)?, random])?)
        }),
        Call::Count { table, depth } => heap.with(Reader::Rules, |realm| {
            realm.run_tool(
                "count",
                "play",
                &serde_json::json!({"table": table, "depth": depth}).to_string(),
                Duration::MAX,
            )
        }),
        Call::Globals => heap.with(Reader::Inspector, |realm| {
            realm.write(realm.tool("globals")?.call((realm.source,))?, "its globals", realm.limits.heap_bytes)
        }),
    };
    Ok((json?.get().into(), false))
}

fn with_scenes(
    heap: &mut Heap,
    table: &Table,
    mut ruled: Ruled,
) -> std::result::Result<(String, bool), Fault> {
    if let Some(Call::Show { spectator, seats, awaited, has_own }) = table.show(ruled.state.get()) {
        ruled.shown = show(heap, &spectator, &seats, &awaited, has_own)?;
    }
    Ok((serde_json::to_string(&ruled).map_err(Fault::new)?, ruled.shown.moves.is_empty()))
}

fn show(
    heap: &mut Heap,
    spectator: &str,
    seats: &[String],
    awaited: &[Seat],
    has_own: bool,
) -> std::result::Result<Shown, Fault> {
    let mut shown = Shown::default();
    let show_to_seats = |realm: &Realm, shown: &mut Shown, is_personal: bool, range: Range<usize>| {
        for (seat, view) in Seat::all(seats.len()).zip(seats).take(range.end).skip(range.start) {
            if is_personal {
                shown.scenes.push(realm.scene(realm.read(view)?)?);
            }
            if awaited.contains(&seat) {
                let moves = realm.call("moves", vec![realm.read(view)?])?;
                shown.moves.push(realm.write(moves, "the moves", MAX_MOVES_BYTES)?);
            }
        }
        Ok(())
    };
    let is_personal = heap.with(Reader::Viewer(None), |realm| {
        let (scene, is_personal) = realm.open_scene(spectator)?;
        shown.scenes.push(scene);
        // Seats that know no more than a spectator are the same viewer, and a context is dear.
        show_to_seats(realm, &mut shown, is_personal, 0..if has_own { 0 } else { seats.len() })?;
        Ok(is_personal)
    })?;
    for seat in Seat::all(seats.len()).filter(|seat| has_own && (is_personal || awaited.contains(seat))) {
        let own = seat.index()..seat.index() + 1;
        heap.with(Reader::Viewer(Some(seat)), |realm| show_to_seats(realm, &mut shown, is_personal, own))?;
    }
    Ok(shown)
}

/// What a ruling does through its `cx`.
struct Effects {
    chance: Draws,
    draws: usize,
    said: Vec<Json>,
    is_new_turn: bool,
}

impl<'js> Realm<'_, 'js> {
    fn read(&self, json: &str) -> Result<Value<'js>> {
        self.ctx.json_parse(json)
    }

    fn write(&self, value: Value<'js>, what: &str, max_bytes: usize) -> Result<Json> {
        write(&self.ctx, value, what, max_bytes)
    }

    fn write_state(&self, state: Value<'js>) -> Result<Json> {
        if self.is_trial {
            self.tool("refuseWhatJsonSpoils")?.call::<_, ()>((state.clone(),))?;
        }
        self.write(state, "the state (limits.script_state_size)", self.limits.state_bytes)
    }

    fn read_table(&self, table: &Table) -> Result<Value<'js>> {
        self.read(&serde_json::to_string(table).unwrap_or_default())
    }

    fn backdrop(&self, table: &Table) -> Result<Option<Json>> {
        let draw = || {
            let places = self.call("backdrop", vec![self.read_table(table)?])?;
            self.write(places, "the backdrop (limits.script_scene_size)", self.limits.scene_bytes)
        };
        self.game.get::<_, Value>("backdrop")?.is_function().then(draw).transpose()
    }

    fn rule(&self, table: &Table, chance: [u8; 32], made: Option<(&Json, Seat, &String)>) -> Result<Ruled> {
        let effects = Effects { chance: Draws::new(chance), draws: 0, said: Vec::new(), is_new_turn: false };
        let (cx, effects) = (self.read_table(table)?, Rc::new(RefCell::new(effects)));
        equip(&cx.get()?, &effects)?;
        let state = match made {
            None => self.call("setup", vec![cx])?,
            Some((state, seat, chosen)) => {
                let (state, seat, chosen) =
                    (self.read(state.get())?, seat.0.into_js(&self.ctx)?, chosen.into_js(&self.ctx)?);
                let given = self.call("play", vec![state.clone(), seat, chosen, cx])?;
                if given != state
                    && given.as_object().is_some_and(|it| it.contains_key("shared").unwrap_or(false))
                {
                    return Err(
                        self.throw("it must change the state that it is given, and not return a new one")
                    );
                }
                state
            }
        };
        let state = self.write_state(state)?;
        let Effects { draws, ref mut said, is_new_turn, .. } = *effects.borrow_mut();
        Ok(Ruled {
            state,
            said: std::mem::take(said),
            draws,
            is_new_turn,
            shown: Shown::default(),
            backdrop: None,
        })
    }

    /// The spectator's scene, and whether making it asked whose view it had. If not, it is everyone's.
    fn open_scene(&self, view: &str) -> Result<(Json, bool)> {
        let (view, has_looked) = (self.read(view)?, Rc::new(Cell::new(false)));
        for field in ["seat", "own"] {
            let [on_reading, on_writing] = [(); 2].map(|()| has_looked.clone());
            let get = move || {
                on_reading.set(true);
                Null
            };
            let set = move |view: This<Object<'js>>, value: Value<'js>| {
                on_writing.set(true);
                view.0.prop(field, Property::from(value).writable().enumerable().configurable())
            };
            view.get::<Object>()?.prop(field, Accessor::new(get, set).enumerable().configurable())?;
        }
        Ok((self.scene(view)?, has_looked.get()))
    }

    fn scene(&self, view: Value<'js>) -> Result<Json> {
        let scene = self.call("scene", vec![view])?;
        if self.is_trial {
            self.tool("refuseMisspeltScene")?.call::<_, ()>((scene.clone(),))?;
        }
        self.write(scene, "the scene (limits.script_scene_size)", self.limits.scene_bytes)
    }

    /// For a tool that calls the script many times. It calls `lap` between them, which gives the effort spent.
    fn run_tool(&self, name: &str, function: &'static str, request: &str, longest: Duration) -> Result<Json> {
        let (stopwatch, spent) = (self.stopwatch.clone(), Cell::new(Duration::ZERO));
        stopwatch.next_lap();
        stopwatch.lap().function = Some(function);
        stopwatch.lap().ticks = 0;
        let lap = Function::new(self.ctx.clone(), move || {
            spent.set(spent.get() + stopwatch.next_lap());
            if spent.get() > longest { f64::INFINITY } else { stopwatch.lap().ticks.into() }
        })?;
        let answer = self.tool(name)?.call((self.game.clone(), self.ctx.json_parse(request)?, lap))?;
        self.write(answer, "its answer", MAX_LINE_BYTES)
    }
}

fn write<'js>(ctx: &Ctx<'js>, value: Value<'js>, what: &str, max_bytes: usize) -> Result<Json> {
    let json = ctx.json_stringify(value)?.map_or(Ok("null".into()), |json| json.to_string())?;
    if json.len() > max_bytes {
        return Err(Exception::throw_message(
            ctx,
            &format!("{what} has {} bytes, and may have {max_bytes}", json.len()),
        ));
    }
    RawValue::from_string(json).map_err(|error| Exception::throw_message(ctx, &format!("{what}: {error}")))
}

/// Gives `cx` its `random`, `say` and `newTurn`.
fn equip<'js>(cx: &Object<'js>, effects: &Rc<RefCell<Effects>>) -> Result<()> {
    let (ctx, [of_below, of_shuffle, of_say, of_turn]) = (cx.ctx(), [(); 4].map(|()| effects.clone()));
    let below = move |ctx: Ctx<'js>, bound: Opt<Value<'js>>| {
        let is_bound = |it: &f64| it.fract() == 0.0 && (1.0..=f64::from(u32::MAX)).contains(it);
        let refusal = || Exception::throw_range(&ctx, "random.below takes a whole number from 1");
        let bound = bound.0.and_then(|it| it.as_number()).filter(is_bound).ok_or_else(refusal)?;
        let mut effects = of_below.borrow_mut();
        effects.draws += 1;
        Result::Ok(effects.chance.below(bound as usize) as u32)
    };
    let shuffle = move |ctx: Ctx<'js>, list: Opt<Value<'js>>| {
        let refusal = || Exception::throw_type(&ctx, "random.shuffle takes an array of up to 100,000");
        let is_short = |list: &Array| list.as_object().get::<_, f64>("length").is_ok_and(|it| it <= 1e5);
        let list = list.0.and_then(Value::into_array).filter(is_short).ok_or_else(refusal)?;
        let mut items = list.iter().collect::<Result<Vec<Value>>>()?;
        let mut effects = of_shuffle.borrow_mut();
        effects.draws += items.len().saturating_sub(1);
        effects.chance.shuffle(&mut items);
        Result::Ok(items)
    };
    let say = move |ctx: Ctx<'js>, word: Value<'js>, arguments: Opt<Value<'js>>| {
        let line = Vec::from_iter([word].into_iter().chain(arguments.0)).into_js(&ctx)?;
        let line = write(&ctx, line, "what is said", MAX_LINE_BYTES)?;
        let said = &mut of_say.borrow_mut().said;
        said.push(line);
        let too_many =
            || Exception::throw_message(&ctx, &format!("a ruling can say at most {MAX_LINES} lines"));
        (said.len() <= MAX_LINES).then_some(()).ok_or_else(too_many)
    };
    let random = Object::new(ctx.clone())?;
    random.set("below", Function::new(ctx.clone(), below)?)?;
    random.set("shuffle", Function::new(ctx.clone(), shuffle)?)?;
    cx.set("random", random)?;
    cx.set("say", Function::new(ctx.clone(), say)?)?;
    cx.set("newTurn", Function::new(ctx.clone(), move || of_turn.borrow_mut().is_new_turn = true)?)
}
