package dev.orrery.snapshot.model;

import dev.orrery.world.GameObject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a world should hold, kept in the plainest way: lists, and recursion. */
final class Model {
  /** An object. */
  static final class Node {
    final List<Node> children = new ArrayList<>();
    final List<Part> parts = new ArrayList<>();
    final long id;
    GameObject object;
    @Nullable Node parent;
    @Nullable Integer mass;
    int x;
    boolean alive = true;
    boolean enabled = true;
    boolean tagged;
    boolean losingMass;

    Node(GameObject object) {
      this.object = object;
      this.id = object.id();
    }

    boolean isActive() {
      return alive && enabled && (parent == null || parent.isActive());
    }

    int globalX() {
      return parent == null ? x : x + parent.globalX();
    }

    boolean isWithin(Node root) {
      return this == root || (parent != null && parent.isWithin(root));
    }

    void inPreOrder(Consumer<Node> action) {
      action.accept(this);
      children.forEach(child -> child.inPreOrder(action));
    }
  }

  /** A component. */
  static final class Part {
    final Node owner;
    final int serial;
    Actor actor;
    boolean alive = true;
    boolean enabled = true;

    /** Whether it is known to be in its manager's loop. */
    boolean running;

    /** Whether something has given it cause to close since the outermost operation began. */
    boolean mayClose;

    /** Counts those causes. */
    int setbacks;

    int updates;

    Part(Node owner, int serial, Actor actor) {
      this.owner = owner;
      this.serial = serial;
      this.actor = actor;
    }

    boolean isActive() {
      return alive && enabled && owner.isActive();
    }

    void setBack() {
      mayClose = true;
      setbacks++;
    }
  }

  final List<Node> nodes = new ArrayList<>();
  final Map<Integer, Part> parts = new LinkedHashMap<>();

  static void check(boolean holds, String rule) {
    if (!holds) {
      throw new AssertionError(rule);
    }
  }

  Node create(GameObject object, @Nullable Node parent) {
    Node node = new Node(object);
    nodes.add(node);
    reparent(node, parent);
    return node;
  }

  Part add(Node owner, int serial, Actor actor) {
    Part part = new Part(owner, serial, actor);
    owner.parts.add(part);
    parts.put(serial, part);
    return part;
  }

  void remove(Part part) {
    part.alive = false;
    noteActivity(part);
    part.owner.parts.remove(part);
    parts.remove(part.serial);
  }

  void destroy(Node node) {
    List.copyOf(node.children).forEach(this::destroy);
    List.copyOf(node.parts).forEach(this::remove);
    node.alive = false;
    reparent(node, null);
    nodes.remove(node);
  }

  void reparent(Node node, @Nullable Node parent) {
    if (node.parent != parent) {
      if (node.parent != null) {
        node.parent.children.remove(node);
      }
      node.parent = parent;
      if (parent != null) {
        parent.children.add(node);
      }
      noteActivity(node);
    }
  }

  void noteActivity(Node root) {
    root.inPreOrder(node -> node.parts.forEach(this::noteActivity));
  }

  void noteActivity(Part part) {
    if (!part.isActive()) {
      part.running = false;
      part.setBack();
    }
  }

  /** Clearing destroys in no promised order, so the model follows the world through it. */
  void followClearing() {
    nodes.stream().filter(node -> !node.object.isAlive()).toList().forEach(this::destroy);
  }

  /** Becomes a deep copy of another model. */
  void copyFrom(Model other) {
    nodes.clear();
    parts.clear();
    other.nodes.stream().filter(node -> node.parent == null).forEach(root -> copy(root, null));
  }

  private void copy(Node original, @Nullable Node parent) {
    Node node = create(original.object, parent);
    node.mass = original.mass;
    node.x = original.x;
    node.enabled = original.enabled;
    node.tagged = original.tagged;
    original.parts.forEach(part -> add(node, part.serial, part.actor).enabled = part.enabled);
    original.children.forEach(child -> copy(child, node));
  }
}
