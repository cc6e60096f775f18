//! The games on offer, held side by side so that each keeps its game in progress.

use super::slot::Slot;
use crate::game::Game;

/// One [`Game`], [`AllGames`], or a tuple of up to six of these, in menu order.
pub trait Games: Shelf {}

impl<T: Shelf> Games for T {}

/// The private half of [`Games`]: finds a game, and what the console keeps for it, by its place in the menu.
pub trait Shelf {
    type Slots;
    /// A lone game is called as itself, so that whatever it does not use stays out of the firmware.
    type Entry<'a>: Game + ?Sized + 'a
    where
        Self: 'a;
    const COUNT: usize;
    const NEW_SLOTS: Self::Slots;

    /// `index` must be below `COUNT`, here and in the other three.
    fn entry<'a>(&'a self, slots: &'a Self::Slots, index: usize) -> (&'a Self::Entry<'a>, &'a Slot);

    fn entry_mut<'a>(
        &'a mut self,
        slots: &'a mut Self::Slots,
        index: usize,
    ) -> (&'a mut Self::Entry<'a>, &'a mut Slot);

    fn dyn_entry<'a>(&'a self, slots: &'a Self::Slots, index: usize) -> (&'a dyn Game, &'a Slot);

    fn dyn_entry_mut<'a>(
        &'a mut self,
        slots: &'a mut Self::Slots,
        index: usize,
    ) -> (&'a mut dyn Game, &'a mut Slot);
}

impl<G: Game> Shelf for G {
    type Slots = Slot;
    type Entry<'a>
        = G
    where
        G: 'a;
    const COUNT: usize = 1;
    const NEW_SLOTS: Slot = Slot::NEW;

    fn entry<'a>(&'a self, slot: &'a Slot, _: usize) -> (&'a G, &'a Slot) {
        (self, slot)
    }

    fn entry_mut<'a>(&'a mut self, slot: &'a mut Slot, _: usize) -> (&'a mut G, &'a mut Slot) {
        (self, slot)
    }

    fn dyn_entry<'a>(&'a self, slot: &'a Slot, _: usize) -> (&'a dyn Game, &'a Slot) {
        (self, slot)
    }

    fn dyn_entry_mut<'a>(&'a mut self, slot: &'a mut Slot, _: usize) -> (&'a mut dyn Game, &'a mut Slot) {
        (self, slot)
    }
}

macro_rules! entries_are_dyn {
    () => {
        type Entry<'a>
            = dyn Game + 'a
        where
            Self: 'a;

        fn entry<'a>(&'a self, slots: &'a Self::Slots, index: usize) -> (&'a dyn Game, &'a Slot) {
            self.dyn_entry(slots, index)
        }

        fn entry_mut<'a>(
            &'a mut self,
            slots: &'a mut Self::Slots,
            index: usize,
        ) -> (&'a mut dyn Game, &'a mut Slot) {
            self.dyn_entry_mut(slots, index)
        }
    };
}

macro_rules! shelf_for_tuple {
    ($($part:ident $field:tt),+; $last:ident $last_field:tt) => {
        impl<$($part: Shelf,)+ $last: Shelf> Shelf for ($($part,)+ $last) {
            type Slots = ($($part::Slots,)+ $last::Slots);
            const COUNT: usize = $($part::COUNT +)+ $last::COUNT;
            const NEW_SLOTS: Self::Slots = ($($part::NEW_SLOTS,)+ $last::NEW_SLOTS);

            entries_are_dyn!();

            fn dyn_entry<'a>(&'a self, slots: &'a Self::Slots, index: usize) -> (&'a dyn Game, &'a Slot) {
                $(let Some(index) = index.checked_sub($part::COUNT) else {
                    return self.$field.dyn_entry(&slots.$field, index);
                };)+
                self.$last_field.dyn_entry(&slots.$last_field, index)
            }

            fn dyn_entry_mut<'a>(
                &'a mut self,
                slots: &'a mut Self::Slots,
                index: usize,
            ) -> (&'a mut dyn Game, &'a mut Slot) {
                $(let Some(index) = index.checked_sub($part::COUNT) else {
                    return self.$field.dyn_entry_mut(&mut slots.$field, index);
                };)+
                self.$last_field.dyn_entry_mut(&mut slots.$last_field, index)
            }
        }
    };
}

shelf_for_tuple!(A 0; B 1);
shelf_for_tuple!(A 0, B 1; C 2);
shelf_for_tuple!(A 0, B 1, C 2; D 3);
shelf_for_tuple!(A 0, B 1, C 2, D 3; E 4);
shelf_for_tuple!(A 0, B 1, C 2, D 3, E 4; F 5);

macro_rules! all_games {
    ($($feature:literal $field:ident: $game:ident,)*) => {
        /// Every game whose cargo feature is on. Replace a field to give that game your own content.
        #[derive(Clone, Debug, Default)]
        #[non_exhaustive]
        pub struct AllGames {
            $(
                #[doc = concat!("The game of the `", $feature, "` feature.")]
                #[cfg(feature = $feature)]
                pub $field: crate::games::$field::$game,
            )*
        }

        const ALL_COUNT: usize = 0 $(+ cfg!(feature = $feature) as usize)*;

        impl Shelf for AllGames {
            type Slots = [Slot; ALL_COUNT];
            const COUNT: usize = ALL_COUNT;
            const NEW_SLOTS: Self::Slots = [Slot::NEW; ALL_COUNT];

            entries_are_dyn!();

            fn dyn_entry<'a>(&'a self, slots: &'a Self::Slots, index: usize) -> (&'a dyn Game, &'a Slot) {
                let games: [&dyn Game; ALL_COUNT] = [$(#[cfg(feature = $feature)] &self.$field,)*];
                (games[index], &slots[index])
            }

            fn dyn_entry_mut<'a>(
                &'a mut self,
                slots: &'a mut Self::Slots,
                index: usize,
            ) -> (&'a mut dyn Game, &'a mut Slot) {
                let games: [&mut dyn Game; ALL_COUNT] = [$(#[cfg(feature = $feature)] &mut self.$field,)*];
                (&mut *games[index], &mut slots[index])
            }
        }
    };
}

all_games! {
    "slide" slide: Slide,
    "sudoku" sudoku: Sudoku,
    "gomoku" gomoku: Gomoku,
    "blocks" blocks: Blocks,
    "runner-mini" runner: Runner,
}
