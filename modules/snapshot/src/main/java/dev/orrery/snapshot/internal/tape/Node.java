package dev.orrery.snapshot.internal.tape;

import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.scene.spi.value.CollectionKind;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One value on a tape that can change, or that holds something which can. Its content is a range of
 * numbers and slots.
 */
@SuppressWarnings("NullAway.Init") // A tape reuses its nodes, and sets them up in Tape.addNode.
public final class Node {
  final int number;

  public Shape shape;

  /**
   * A restore replaces it if it cannot take the content. It is null until a value that was read
   * from bytes is built.
   */
  public @Nullable Object instance;

  public int firstNumber;
  public int firstSlot;
  public int slotCount;

  /** Null unless it is a collection. */
  public @Nullable CollectionKind kind;

  /** The size of a hash table. */
  public int tableSize;

  /** Whether it is a priority queue whose items have changed their priorities while in it. */
  public boolean isDisordered;

  /** The copy of a primitive array. */
  public @Nullable Object elements;

  /**
   * Whether several fields may share this node. One without identity is recorded separately for
   * each field.
   */
  public boolean hasIdentity;

  /** For a destroyed component, its former owner. */
  public @Nullable Object owner;

  /** The code that a slot would have for the {@link #owner}. */
  public int ownerCode;

  public boolean isShared;

  /** The fewest steps from a block to this node. */
  int depth;

  /** How many of those steps went through a codec. */
  int codecDepth;

  // What a restore and a checksum note while they work.
  boolean isWritten;
  boolean hasChanged;
  long contentHash;
  long pathHash;

  Node(int number) {
    this.number = number;
  }

  /** Returns whether it is created from its parts, and so cannot be refilled. */
  public boolean isBuilt() {
    return shape.kind == Kind.RECORD
        || shape.kind == Kind.CODED
        || (shape.kind == Kind.CLASS && shape.type.isImmutable())
        || is(CollectionKind.Storage.IMMUTABLE)
        || is(CollectionKind.Storage.VIEW);
  }

  public boolean is(CollectionKind.Storage storage) {
    return kind != null && kind.storage == storage;
  }

  /** Returns the shape that one of its slots is declared with. */
  public Shape partShape(int index) {
    return is(CollectionKind.Storage.VIEW) ? shape : shape.part(index);
  }

  Object requireInstance() {
    return Objects.requireNonNull(instance);
  }
}
