package dev.orrery.snapshot.internal.file;

import com.google.common.collect.Iterables;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.spi.state.Unknown;
import dev.orrery.snapshot.internal.SnapshotParts;
import dev.orrery.snapshot.internal.UnknownData;
import dev.orrery.snapshot.internal.UnknownData.Addressed;
import dev.orrery.snapshot.internal.UnknownData.Part;
import dev.orrery.snapshot.internal.UnknownData.Placed;
import dev.orrery.world.Component;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.state.ComponentsImage;
import dev.orrery.world.spi.state.ObjectsImage;
import dev.orrery.world.spi.state.WorldImage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** Puts {@link UnknownData} back into one save, so that a program which knows them can load it. */
final class UnknownDataWriter {
  final UnknownData kept;
  private final SnapshotParts parts;
  private final WorldImage world;
  private final IdentityHashMap<Object, List<Unknown>> fields = new IdentityHashMap<>();

  UnknownDataWriter(SnapshotParts parts, WorldImage world, UnknownData kept) {
    this.parts = parts;
    this.world = world;
    this.kept = kept;
    kept.componentFields.forEach(
        extra -> fields.put(parts.core.latest(extra.component()), extra.fields()));
  }

  Value fieldsOf(Object component, Value encoded) {
    return fields.isEmpty()
        ? encoded
        : Unknown.putBack(fields.getOrDefault(component, List.of()), encoded);
  }

  boolean exists(long id) {
    return world.objects.exists(id);
  }

  boolean isActive(long id) {
    return !world.objects.has(Ids.index(id), ObjectsImage.INACTIVE);
  }

  /**
   * Merges an object's unknown components with the known ones. If the object has become inactive,
   * they are saved as deactivated.
   */
  List<Value> components(long id, List<Value> known) {
    List<Placed> placed = new ArrayList<>();
    for (Part part : kept.components.getOrDefault(id, List.of())) {
      Value value = part.item().value();
      if (!isActive(id) && part.level() > ComponentsImage.INITIALIZED) {
        value = value.with("level", Value.of((long) ComponentsImage.INITIALIZED));
        value = value.with("running", Value.of(false)).without("lastTurn");
      }
      placed.add(new Placed(part.item().position(), value));
    }
    return merge(known, placed);
  }

  /**
   * Returns the activation queue, with the unknown components that still have to be activated or
   * started.
   */
  Iterable<Value> queued(Iterable<Value> known) {
    List<Placed> placed = new ArrayList<>();
    Set<String> waiting = new HashSet<>();
    for (Addressed each : kept.queued) {
      if (exists(each.owner())) {
        placed.add(each.item());
        waiting.add(each.item().value().asText());
      }
    }
    int due = world.started ? ComponentsImage.STARTED : ComponentsImage.ACTIVATED;
    kept.components.forEach(
        (id, own) -> {
          for (Part part : own) {
            boolean behind = exists(id) && isActive(id) && part.enabled() && part.level() < due;
            if (behind && waiting.add(part.reference())) {
              placed.add(new Placed(Integer.MAX_VALUE, Value.of(part.reference())));
            }
          }
        });
    return placed.isEmpty() ? known : merge(known, placed);
  }

  /**
   * Merges the unknown posts with the known ones. A post is dropped if its target is destroyed. A
   * component's reference is written again, since its position on its owner may have changed.
   */
  Iterable<Entry> posts(Iterable<Entry> known, ReferenceWriter references) {
    List<Placed> placed = new ArrayList<>();
    for (Addressed post : kept.posts) {
      Object target = post.target() == null ? null : parts.core.latest(post.target());
      if (target instanceof Component component) {
        if (component.isAlive()) {
          Value value = post.item().value().with("to", references.format(component));
          placed.add(new Placed(post.item().position(), value));
        }
      } else if (exists(post.owner())) {
        placed.add(post.item());
      }
    }
    if (placed.isEmpty()) {
      return known;
    }
    return () -> entries(merge(Iterables.transform(known, Entry::value), placed)).iterator();
  }

  List<Value> items(String list) {
    return kept.items.getOrDefault(list, List.of());
  }

  static Iterable<Entry> entries(Iterable<Value> values) {
    return Iterables.transform(values, value -> new Entry(() -> "what a load has kept", value));
  }

  private static List<Value> merge(Iterable<Value> known, List<Placed> placed) {
    List<Value> all = new ArrayList<>();
    Iterator<Value> rest = known.iterator();
    for (Placed each : placed) {
      while (all.size() < each.position() && rest.hasNext()) {
        all.add(rest.next());
      }
      all.add(each.value());
    }
    rest.forEachRemaining(all::add);
    return all;
  }
}
