package dev.orrery.scene.internal;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.spi.state.Unknown;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a file says about one object that the program cannot use, and will write back. */
final class Kept {
  /** A component of unknown type, and its index in the object's list. */
  record Foreign(int index, Value value) {}

  /** Unknown keys of the object, and unknown parameters. */
  final List<Unknown> keys = new ArrayList<>();

  final List<Foreign> components = new ArrayList<>();

  /** Unknown fields of known components, by position in the node. */
  final Map<Integer, List<Unknown>> fields = new HashMap<>();

  /** Changes, removals and overrides of things that the prefab does not have. */
  final List<Value> changes = new ArrayList<>();

  final List<Value> removals = new ArrayList<>();
  final List<Value> overrides = new ArrayList<>();
}
