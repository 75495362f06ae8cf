//! Who starts a match.

/// An entrant's starts so far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Sides {
    /// How many more matches it has started than not.
    pub balance: i32,
    /// How many of its last matches in a row it has started; below 0, not started.
    pub run: i32,
}

/// What is amiss if one starts against another. Less is better, and the first counts most.
pub(super) type Strain = [i128; 2];

impl Sides {
    pub(super) fn after(self, starts: bool) -> Self {
        let step = if starts { 1 } else { -1 };
        Self { balance: self.balance + step, run: if self.run * step > 0 { self.run + step } else { step } }
    }

    fn strain(starter: Self, other: Self) -> Strain {
        let after = [starter.after(true), other.after(false)];
        let in_a_row = after.iter().filter(|sides| sides.run.abs() >= 3).count();
        [in_a_row as i128, after.iter().map(|sides| i128::from(sides.balance).pow(2)).sum()]
    }

    pub(super) fn least_strain(one: Self, other: Self) -> Strain {
        Self::strain(one, other).min(Self::strain(other, one))
    }

    /// Where nothing else tells them apart, the first starts at every other table.
    pub(super) fn first_starts(first: Self, second: Self, table: usize) -> bool {
        let cost = |starter: Self, other| (Self::strain(starter, other), starter.run);
        let (as_given, swapped) = (cost(first, second), cost(second, first));
        as_given < swapped || as_given == swapped && table.is_multiple_of(2)
    }
}
