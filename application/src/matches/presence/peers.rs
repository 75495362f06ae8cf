//! What the nodes tell each other of who is connected.
//!
//! A node reports changes, all in one signal, and only for the tables that some node asks about. One that
//! lacks a peer's whole picture asks for it. A peer whose heartbeat stops is forgotten, with all its people.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tapete_domain::{MatchId, PlayerId};

use super::online::Census;
use crate::kernel::{NodeId, Signal};
use crate::matches::Matches;

const REPORT_EVERY: Duration = Duration::from_millis(200);
/// Counting the online, and asking a silent peer again, happen once in so many reports.
const SELDOM: u64 = 5;

/// One node's part of a table's presence.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Attendance {
    /// Somebody on that node wants the table's presence.
    pub is_asked: bool,
    /// Somebody there has the table itself open, and not only a stream of all their matches.
    pub is_watched: bool,
    /// The same, of the match's own players.
    pub at_table: Vec<PlayerId>,
    pub connected: Vec<PlayerId>,
    pub spectators: u32,
}

type Tables = BTreeMap<MatchId, Attendance>;

/// Unlike other signals it is stored nowhere: a node that misses one asks again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Report {
    node: NodeId,
    /// One more than that node's last.
    number: u64,
    /// It replaces all that the node has said. Otherwise it holds what has changed.
    is_whole: bool,
    /// The nodes whose whole picture this one lacks.
    lacks: Vec<NodeId>,
    census: Option<Census>,
    /// Null for a table that is no longer reported.
    tables: BTreeMap<MatchId, Option<Attendance>>,
}

impl Signal for Report {
    const NAME: &str = "attendance";
}

#[derive(Default)]
struct Picture {
    /// That of the last report in it.
    number: u64,
    /// No report is missing from it.
    is_sound: bool,
    census: Census,
    tables: Tables,
}

#[derive(Default)]
pub(crate) struct Peers {
    /// One for each other node that is alive.
    pictures: BTreeMap<NodeId, Picture>,
    /// What this node has to say, and what it has said.
    here: Tables,
    said: Picture,
}

impl Peers {
    pub(super) fn keep_only(&mut self, live: impl Iterator<Item = NodeId>) {
        let mut known = std::mem::take(&mut self.pictures);
        self.pictures = live.map(|node| (node, known.remove(&node).unwrap_or_default())).collect();
    }

    /// Reports may have been missed.
    pub(crate) fn doubt(&mut self) {
        self.pictures.values_mut().for_each(|picture| picture.is_sound = false);
    }

    pub(super) fn asked_tables(&self) -> impl Iterator<Item = MatchId> {
        let tables = self.pictures.values().flat_map(|picture| &picture.tables);
        tables.filter(|(_, attendance)| attendance.is_asked).map(|(&id, _)| id)
    }

    pub(super) fn have_all_reported(&self, id: MatchId) -> bool {
        self.pictures.values().all(|picture| picture.tables.contains_key(&id))
    }

    pub(super) fn attendance_at(&self, id: MatchId) -> impl Iterator<Item = &Attendance> {
        self.pictures.values().filter_map(move |picture| picture.tables.get(&id))
    }

    /// `None` while a node that has not reported the table could change the answer.
    pub(super) fn any(&self, id: MatchId, test: impl Fn(&Attendance) -> bool) -> Option<bool> {
        let is_so = self.attendance_at(id).any(test);
        (is_so || self.have_all_reported(id)).then_some(is_so)
    }

    pub(super) fn censuses(&self) -> impl Iterator<Item = &Census> {
        self.pictures.values().map(|picture| &picture.census)
    }

    pub(super) fn offer(&mut self, here: Tables) {
        self.here = here;
    }

    fn hear(&mut self, me: NodeId, report: &Report) {
        self.said.is_sound &= !report.lacks.contains(&me);
        // A report that was given up for lost can still arrive, after its successor.
        if let Some(picture) = self.pictures.get_mut(&report.node).filter(|it| report.number > it.number) {
            picture.take_in(report);
        }
    }

    /// `None` when there is nothing to say. A census comes only now and then.
    fn next_report(&mut self, me: NodeId, census: Option<Census>) -> Option<Report> {
        let (said, is_whole) = (&self.said, !self.said.is_sound);
        let is_lacking = |picture: &Picture| census.is_some() && !picture.is_sound;
        let lacks = self.pictures.iter().filter(|(_, it)| is_lacking(it)).map(|(&node, _)| node).collect();
        let changed = self.here.iter().filter(|&(id, now)| is_whole || said.tables.get(id) != Some(now));
        let gone = said.tables.keys().filter(|id| !self.here.contains_key(id)).map(|&id| (id, None));
        let census = census.unwrap_or_else(|| said.census.clone());
        let report = Report {
            node: me,
            number: said.number + 1,
            is_whole,
            lacks,
            census: (is_whole || census != said.census).then_some(census),
            tables: changed.map(|(&id, now)| (id, Some(now.clone()))).chain(gone).collect(),
        };
        let has_news = report.census.is_some() || !report.lacks.is_empty() || !report.tables.is_empty();
        (has_news && !self.pictures.is_empty()).then_some(report).inspect(|report| self.said.take_in(report))
    }
}

impl Picture {
    fn take_in(&mut self, report: &Report) {
        if report.is_whole {
            self.tables.clear();
        }
        self.is_sound = report.is_whole || self.is_sound && report.number == self.number + 1;
        self.number = report.number;
        if let Some(census) = &report.census {
            self.census = census.clone();
        }
        for (&id, attendance) in &report.tables {
            match attendance {
                Some(attendance) => self.tables.insert(id, attendance.clone()),
                None => self.tables.remove(&id),
            };
        }
    }
}

impl Matches {
    pub(crate) fn hear_report(&self, report: &Report) {
        self.peers.lock().hear(self.nodes.me, report);
    }
}

/// A task of its own, so that a slow store never holds up this node's own watchers.
pub(crate) async fn report_attendance(room: Arc<Matches>) {
    for round in 0_u64.. {
        tokio::time::sleep(REPORT_EVERY).await;
        let census = round.is_multiple_of(SELDOM).then(|| room.census());
        let report = room.peers.lock().next_report(room.nodes.me, census);
        if let Some(report) = report
            && room.kernel.signal(report).await.is_err()
        {
            room.peers.lock().said.is_sound = false;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NODES: [NodeId; 2] = [NodeId(1), NodeId(2)];

    /// Two nodes that know each other's whole picture.
    fn acquainted() -> [Peers; 2] {
        let mut nodes = [Peers::default(), Peers::default()];
        nodes[0].keep_only([NODES[1]].into_iter());
        nodes[1].keep_only([NODES[0]].into_iter());
        talk_it_over(&mut nodes);
        nodes
    }

    fn talk_it_over(nodes: &mut [Peers; 2]) {
        for turn in 0..8 {
            let (from, to) = (turn % 2, 1 - turn % 2);
            if let Some(report) = report_of(nodes, from) {
                nodes[to].hear(NODES[to], &report);
            }
        }
    }

    fn report_of(nodes: &mut [Peers; 2], from: usize) -> Option<Report> {
        let report = nodes[from].next_report(NODES[from], Some(Census::default()))?;
        Some(serde_json::from_str(&serde_json::to_string(&report).unwrap()).unwrap())
    }

    /// Each is a table and how many watch it.
    fn watched(tables: &[(u64, u32)]) -> Tables {
        let entry = |&(id, spectators)| {
            (MatchId::from_random(id), Attendance { spectators, ..Attendance::default() })
        };
        tables.iter().map(entry).collect()
    }

    fn seen_by_second(nodes: &[Peers; 2]) -> &Tables {
        &nodes[1].pictures[&NODES[0]].tables
    }

    #[test]
    fn only_changes_are_sent_and_quiet_nodes_send_nothing() {
        let mut nodes = acquainted();
        nodes[0].offer(watched(&[(1, 1), (2, 1), (3, 1)]));
        talk_it_over(&mut nodes);
        assert!(report_of(&mut nodes, 0).is_none() && report_of(&mut nodes, 1).is_none());

        nodes[0].offer(watched(&[(1, 1), (2, 5)]));
        let report = report_of(&mut nodes, 0).unwrap();
        assert_eq!(report.tables.keys().copied().collect::<Vec<_>>(), [2, 3].map(MatchId::from_random));
        nodes[1].hear(NODES[1], &report);
        assert_eq!(*seen_by_second(&nodes), watched(&[(1, 1), (2, 5)]));
    }

    #[test]
    fn a_lost_report_is_made_up_for_and_does_no_harm_if_it_comes_late() {
        let mut nodes = acquainted();
        nodes[0].offer(watched(&[(1, 1), (2, 1)]));
        let lost = report_of(&mut nodes, 0).unwrap();
        nodes[0].offer(watched(&[(1, 1), (2, 2)]));
        talk_it_over(&mut nodes);
        nodes[1].hear(NODES[1], &lost);
        assert_eq!(*seen_by_second(&nodes), watched(&[(1, 1), (2, 2)]));
    }

    #[test]
    fn a_lost_nodes_people_vanish_and_come_back_with_it() {
        let mut nodes = acquainted();
        nodes[0].offer(watched(&[(1, 4)]));
        talk_it_over(&mut nodes);
        nodes[1].keep_only(std::iter::empty());
        assert_eq!(nodes[1].attendance_at(MatchId::from_random(1)).count(), 0);
        nodes[1].keep_only([NODES[0]].into_iter());
        talk_it_over(&mut nodes);
        assert_eq!(*seen_by_second(&nodes), watched(&[(1, 4)]));
    }
}
