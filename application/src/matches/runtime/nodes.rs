//! The nodes that are alive, and which of them keeps a match going.
//!
//! A match's timer and bots belong to the node that wrote its last commit, or to that node's heir once it is
//! lost. Each node works this out alone. If two disagree for a moment both act, and the unique key decides.

use sha2::{Digest, Sha256};
use tapete_domain::MatchId;
use tapete_domain::matches::CommitId;
use tokio::sync::{Notify, watch};

use crate::kernel::NodeId;

pub(crate) struct Nodes {
    pub me: NodeId,
    /// In order, and with this one.
    live: watch::Sender<Vec<NodeId>>,
    pub(super) has_lost_one: Notify,
}

impl Nodes {
    pub(crate) fn new(me: NodeId) -> Self {
        Self { me, live: watch::Sender::new(vec![me]), has_lost_one: Notify::new() }
    }

    pub(crate) fn is_live(&self, node: NodeId) -> bool {
        node == self.me || self.live.borrow().contains(&node)
    }

    /// The live nodes, now and whenever one comes or goes.
    pub(crate) fn watch(&self) -> watch::Receiver<Vec<NodeId>> {
        self.live.subscribe()
    }

    pub(super) fn set_others(&self, others: impl Iterator<Item = NodeId>) {
        let mut live: Vec<_> = others.chain([self.me]).collect();
        live.sort_unstable();
        let has_lost_one = self.live.borrow().iter().any(|node| !live.contains(node));
        self.live.send_if_modified(|known| std::mem::replace(known, live) != *known);
        if has_lost_one {
            self.has_lost_one.notify_one();
        }
    }

    /// Whether this node looks after a match whose last commit is this.
    pub(crate) fn keeps(&self, id: MatchId, last: CommitId) -> bool {
        match NodeId(last.author()) {
            author if self.is_live(author) => author == self.me,
            _ => self.inherits(id),
        }
    }

    /// Rendezvous hashing: the nodes get equal shares, and none loses a match because another node has gone.
    pub(super) fn inherits(&self, id: MatchId) -> bool {
        match &self.live.borrow()[..] {
            [_] => true,
            live => {
                let claim = |node: &&NodeId| <[u8; 32]>::from(Sha256::digest(format!("{}:{id}", node.0)));
                live.iter().max_by_key(claim) == Some(&self.me)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cluster(ids: &[u32]) -> Vec<Nodes> {
        let node = |&me: &u32| {
            let nodes = Nodes::new(NodeId(me));
            nodes.set_others(ids.iter().filter(|&&other| other != me).map(|&other| NodeId(other)));
            nodes
        };
        ids.iter().map(node).collect()
    }

    fn keepers(nodes: &[Nodes], number: u64, author: u32) -> Vec<u32> {
        let (id, last) = (MatchId::from_random(number), CommitId::new(author, 0));
        nodes.iter().filter(|node| node.keeps(id, last)).map(|node| node.me.0).collect()
    }

    #[test]
    fn a_live_author_alone_keeps_its_matches() {
        let nodes = cluster(&[1, 2, 3]);
        assert!((0..100).all(|number| keepers(&nodes, number, 2) == [2]));
    }

    #[test]
    fn a_lost_nodes_matches_are_shared_out_and_stay_with_their_heirs() {
        let (three, two) = (cluster(&[1, 2, 3]), cluster(&[1, 2]));
        let mut shares = [0; 3];
        for number in 0..900 {
            let [heir] = keepers(&three, number, 9)[..] else { panic!("match {number} needs one keeper") };
            shares[heir as usize - 1] += 1;
            assert!(heir == 3 || keepers(&two, number, 9) == [heir]);
        }
        assert!(shares.iter().all(|share| (250..350).contains(share)), "{shares:?}");
    }
}
