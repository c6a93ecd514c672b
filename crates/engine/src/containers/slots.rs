//! A row of slots, such as a hand of cards.

/// A fixed number of slots, each empty or holding one item. One item may be selected, and the
/// selection follows it: a swap takes it along, and removing the item ends it.
///
/// ```
/// use decant_engine::Slots;
///
/// let mut hand = Slots::from_iter(["ace", "king"]);
/// hand.select(0)?;
/// hand.swap(0, 1)?;
/// assert_eq!((hand.selected(), hand.selected_item()), (Some(1), Some(&"ace")));
/// assert_eq!(hand.remove(1), Some("ace"));
/// assert_eq!((hand.selected(), hand.count()), (None, 1));
/// # Ok::<(), decant_engine::containers::SlotError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Slots<T> {
    slots: Vec<Option<T>>,
    selected: Option<usize>,
}

/// Why slots refused an operation. Fields count from 0, and messages from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum SlotError {
    #[error("there is no slot {}", .0.saturating_add(1))]
    NoSuchSlot(usize),
    #[error("slot {} is occupied", .0.saturating_add(1))]
    Occupied(usize),
    #[error("slot {} is empty", .0.saturating_add(1))]
    Empty(usize),
}

impl<T> Slots<T> {
    /// That many empty slots.
    pub fn new(capacity: usize) -> Self {
        Self { slots: (0..capacity).map(|_| None).collect(), selected: None }
    }

    /// How many slots there are.
    pub fn capacity(&self) -> usize {
        self.slots.len()
    }

    /// How many items it holds.
    pub fn count(&self) -> usize {
        self.items().count()
    }

    /// Whether every slot is empty.
    pub fn is_empty(&self) -> bool {
        self.slots.iter().all(Option::is_none)
    }

    /// Whether no slot is empty.
    pub fn is_full(&self) -> bool {
        self.slots.iter().all(Option::is_some)
    }

    /// The item in a slot. `None` if the slot is empty, or there is no such slot.
    pub fn get(&self, slot: usize) -> Option<&T> {
        self.slots.get(slot)?.as_ref()
    }

    /// Whether a slot holds an item.
    pub fn is_occupied(&self, slot: usize) -> bool {
        self.get(slot).is_some()
    }

    /// Every item with its slot, in order.
    pub fn items(&self) -> impl Iterator<Item = (usize, &T)> {
        self.slots.iter().enumerate().filter_map(|(slot, item)| Some((slot, item.as_ref()?)))
    }

    /// Whether [`Slots::place`] would succeed.
    pub fn can_accept(&self, slot: usize) -> Result<(), SlotError> {
        if self.slot(slot)?.is_some() { Err(SlotError::Occupied(slot)) } else { Ok(()) }
    }

    /// Puts an item in an empty slot.
    pub fn place(&mut self, slot: usize, item: T) -> Result<(), SlotError> {
        self.can_accept(slot)?;
        self.slots[slot] = Some(item);
        Ok(())
    }

    /// Takes the item out of a slot, if there is one.
    pub fn remove(&mut self, slot: usize) -> Option<T> {
        self.selected.take_if(|selected| *selected == slot);
        self.slots.get_mut(slot)?.take()
    }

    /// Takes every item out.
    pub fn clear(&mut self) {
        *self = Self::new(self.capacity());
    }

    /// Exchanges what two slots hold. Either may be empty.
    pub fn swap(&mut self, a: usize, b: usize) -> Result<(), SlotError> {
        self.slot(a).and(self.slot(b))?;
        self.slots.swap(a, b);
        self.selected = match self.selected {
            Some(slot) if slot == a => Some(b),
            Some(slot) if slot == b => Some(a),
            other => other,
        };
        Ok(())
    }

    /// Selects the item in a slot, in place of any other, and gives it.
    pub fn select(&mut self, slot: usize) -> Result<&T, SlotError> {
        let held = self.slots.get(slot).ok_or(SlotError::NoSuchSlot(slot))?;
        let item = held.as_ref().ok_or(SlotError::Empty(slot))?;
        self.selected = Some(slot);
        Ok(item)
    }

    /// Ends the selection.
    pub fn deselect(&mut self) {
        self.selected = None;
    }

    /// The slot of the selected item.
    pub fn selected(&self) -> Option<usize> {
        self.selected
    }

    /// The selected item.
    pub fn selected_item(&self) -> Option<&T> {
        self.get(self.selected?)
    }

    fn slot(&self, slot: usize) -> Result<&Option<T>, SlotError> {
        self.slots.get(slot).ok_or(SlotError::NoSuchSlot(slot))
    }
}

/// A full slot for each item.
impl<T> FromIterator<T> for Slots<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self { slots: items.into_iter().map(Some).collect(), selected: None }
    }
}
