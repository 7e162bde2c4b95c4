package dev.orrery.snapshot.internal.binary;

/** What the first number of a slot says that it holds. */
final class SlotKinds {
  static final int NULL = 0;
  static final int CONSTANT = 1;
  static final int STATIC = 2;
  static final int SINGLETON = 3;
  static final int LIVE_OBJECT = 4;
  static final int DESTROYED_OBJECT = 5;
  static final int LIVE_COMPONENT = 6;
  static final int NEW_NODE = 7;
  static final int EARLIER_NODE = 8;
  static final int COUNT = 9;

  private SlotKinds() {}
}
