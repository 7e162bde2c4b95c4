package dev.orrery.snapshot.internal.tape;

import com.google.common.collect.Sets;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.scene.spi.state.Spares;
import dev.orrery.scene.spi.value.CollectionKind;
import dev.orrery.scene.spi.value.Comparators;
import dev.orrery.scene.spi.value.Containers;
import dev.orrery.scene.spi.value.HashTables;
import dev.orrery.world.WorldModule;
import java.lang.reflect.Array;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Decides which instance each node's content is written into. It is the recorded one, unless the
 * holder is new. A revived or loaded holder keeps what its own initializers made, since its
 * comparators and transient fields may be tied to that. It does not keep a value that all instances
 * of its class share, such as a static constant.
 */
final class InstanceReuse {
  private final Set<Object> singletons;
  private final Spares spares;
  private final KnownCollections collections = new KnownCollections();

  /** The instances that have a node already. It is filled only when there is something to reuse. */
  private final Set<Object> taken = Sets.newIdentityHashSet();

  private final IdentityHashMap<Node, Object> formerInstances = new IdentityHashMap<>();

  InstanceReuse(Set<Object> singletons, Spares spares) {
    this.spares = spares;
    this.singletons = singletons;
  }

  /**
   * Lets a holder keep its own values where they can take the content of the slots from {@code
   * firstSlot} on.
   */
  void offerFields(
      Tape tape, Shape shape, Object recorded, Object holder, int firstSlot, boolean loaded) {
    for (int i = 0; i < shape.fields.length; i++) {
      boolean isFinal = shape.isFinal[i];
      int code =
          isFinal || loaded || recorded != holder ? tape.codes[firstSlot + i] : Tape.CONSTANT;
      Node node = code < 0 ? null : tape.node(code);
      if (node == null || !node.hasIdentity || node.isBuilt() || shape.parts[i].isReference) {
        continue;
      }
      Object own = shape.fields[i].get(holder);
      if (own != null
          && own != node.instance
          && !formerInstances.containsKey(node)
          && !Shape.isAmong(own, shape.fieldConstants[i])
          && (isOwnClass(node, own, loaded)
              || ((isFinal || Containers.comparator(own) != null)
                  && canTake(node, recorded, own, holder)))
          && !isGivenToAll(shape, holder, own)
          && take(tape, own)) {
        formerInstances.put(node, node.requireInstance());
        replace(tape, node, own);
        node.kind = node.kind == null ? null : Containers.kindOf(own);
      }
    }
  }

  /** A resource or module is the only one of its class, so what it holds is its own. */
  private boolean isGivenToAll(Shape shape, Object holder, Object own) {
    return !(holder instanceof WorldModule)
        && !singletons.contains(holder)
        && spares.hold(shape.type, own);
  }

  /**
   * A file cannot create a collection of an unknown class, so its items come in an ordinary one.
   */
  private static boolean isOwnClass(Node node, Object own, boolean loaded) {
    return loaded
        && node.kind != null
        && node.kind == CollectionKind.defaultFor(node.shape.type.javaType())
        && Containers.kindOf(own) == CollectionKind.OTHER;
  }

  private boolean canTake(Node node, Object recordedHolder, Object own, Object holder) {
    Object recorded = node.requireInstance();
    if (own.getClass() != recorded.getClass()
        || singletons.contains(own)
        || Shape.isAmong(own, node.shape.constants)) {
      return false;
    } else if (node.shape.kind == Kind.ARRAY) {
      return Array.getLength(own) == Array.getLength(recorded);
    } else if (node.is(CollectionKind.Storage.FIXED_SIZE)) {
      return ((List<?>) own).size() == node.slotCount;
    } else if (node.is(CollectionKind.Storage.HASH_TABLE)) {
      return HashTables.sizeOf(own) <= node.tableSize;
    }
    return node.kind == null
        || (Containers.kindOf(own) == node.kind
            && Comparators.alike(
                Containers.comparator(recorded),
                recordedHolder,
                Containers.comparator(own),
                holder));
  }

  private boolean take(Tape tape, Object instance) {
    for (int i = taken.isEmpty() ? 0 : tape.nodeCount(); i < tape.nodeCount(); i++) {
      taken.add(tape.node(i).instance);
    }
    return taken.add(instance);
  }

  /**
   * Lets the plain objects that were reused keep their own values too, and replaces the hash tables
   * that have grown.
   */
  void finish(Tape tape, boolean loaded) {
    for (int i = 0; i < tape.nodeCount(); i++) {
      Node node = tape.node(i);
      if (node.shape.kind == Kind.CLASS && !node.isBuilt()) {
        Object former = formerInstances.isEmpty() ? null : formerInstances.get(node);
        offerFields(
            tape,
            node.shape,
            former == null ? node.requireInstance() : former,
            node.requireInstance(),
            node.firstSlot,
            loaded && former != null);
      } else if (node.is(CollectionKind.Storage.HASH_TABLE)
          && collections.tableSizeOf(node.requireInstance()) != node.tableSize
          && !HashTables.growTo(node.requireInstance(), node.tableSize)) {
        replace(tape, node, HashTables.create(Objects.requireNonNull(node.kind), node.tableSize));
      }
    }
    if (!taken.isEmpty()) {
      taken.clear();
      formerInstances.clear();
    }
  }

  static void replace(Tape tape, Node node, Object instance) {
    if (node.instance != null) {
      tape.replaced.putIfAbsent(node.instance, node);
    }
    node.instance = instance;
  }
}
