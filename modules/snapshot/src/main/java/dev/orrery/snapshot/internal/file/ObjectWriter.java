package dev.orrery.snapshot.internal.file;

import com.google.common.collect.AbstractIterator;
import dev.orrery.managers.spi.state.ClassImage;
import dev.orrery.managers.spi.state.ManagersImage;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.spi.json.Fields;
import dev.orrery.scene.spi.json.Pose;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.Encoder;
import dev.orrery.snapshot.internal.Image;
import dev.orrery.snapshot.internal.SnapshotParts;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.state.ComponentsImage;
import dev.orrery.world.spi.state.ObjectsImage;
import dev.orrery.world.spi.state.SlotsImage;
import dev.orrery.world.spi.state.TreeImage;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes the objects that have more than an id and data: a name, key, tags, a transform or class
 * components.
 */
final class ObjectWriter {
  private final SnapshotParts parts;
  private final ObjectsImage objects;
  private final TreeImage tree;
  private final ComponentsImage components;
  private final ManagersImage managers;
  private final BitSet cosmetic;
  private final Encoder encoder;
  private final Problems problems;
  private final UnknownDataWriter unknownData;
  private final boolean forFile;

  ObjectWriter(
      SnapshotParts parts,
      Image image,
      Encoder encoder,
      Problems problems,
      UnknownDataWriter unknownData,
      boolean forFile) {
    this.parts = parts;
    this.objects = image.world.objects;
    this.tree = image.world.tree;
    this.components = image.world.components;
    this.managers = image.managers;
    this.cosmetic = image.cosmetic;
    this.encoder = encoder;
    this.problems = problems;
    this.unknownData = unknownData;
    this.forFile = forFile;
  }

  Iterable<Entry> entries() {
    return Walk::new;
  }

  private final class Walk extends AbstractIterator<Entry> {
    private final int[] nodes = tree.nodesByObject(objects.extent);
    private final Map<Integer, List<String>> tags = objects.tags.namesByObject();
    private int nextIndex;
    private final long[] firstComponents = components.firstByOwner(objects.instanceExtent);

    @Override
    protected @Nullable Entry computeNext() {
      while (nextIndex < objects.extent) {
        int index = nextIndex++;
        if (objects.has(index, ObjectsImage.HAS_INSTANCE_NODE_OR_TAG | ObjectsImage.DISABLED)) {
          long id = objects.idAt(index);
          problems.inObject(() -> label(parts, id));
          Fields fields = object(index);
          if (fields.size() > 1) {
            return new Entry(() -> "object " + label(parts, id), fields.build());
          }
        }
      }
      return endOfData();
    }

    private Fields object(int index) {
      long id = objects.idAt(index);
      Fields fields = new Fields().put("id", Ids.format(id));
      putLabels(fields, index);
      fields.putFlag("enabled", !objects.has(index, ObjectsImage.DISABLED), true);
      fields.putUnlessEmpty(
          "tags", Value.list(tags.getOrDefault(index, List.of()).stream().map(Value::of).toList()));
      if (nodes[index] != TreeImage.NONE) {
        putNode(fields, nodes[index]);
      }
      List<Value> own = new ArrayList<>();
      for (long at = index < firstComponents.length ? firstComponents[index] : 0;
          at != 0;
          at = components.classAt(at).next(SlotsImage.slot(at))) {
        own.add(component(components.classAt(at), SlotsImage.slot(at)));
      }
      return fields.putUnlessEmpty("components", Value.list(unknownData.components(id, own)));
    }
  }

  /** The id, and the name if there is one. */
  static String label(SnapshotParts parts, long id) {
    String described = parts.objects.describe(id);
    return described.startsWith("#") ? described : Ids.format(id) + " " + described;
  }

  private void putLabels(Fields fields, int index) {
    String key = objects.key(index);
    if (!objects.name(index).isEmpty()) {
      fields.put("name", objects.name(index));
    }
    if (key != null) {
      fields.put("key", key);
    }
  }

  private void putNode(Fields fields, int node) {
    if (forFile) {
      fields.put("node", node);
    }
    if (!cosmetic.get(tree.object[node])) {
      Pose.write(tree.local, node * TreeImage.LOCAL, fields);
    }
    fields.putFlag("interpolated", tree.interpolated.get(node), false);
    List<Value> children = new ArrayList<>();
    for (int child = tree.firstChild[node]; child != TreeImage.NONE; child = tree.next[child]) {
      children.add(Value.of(Ids.format(objects.idAt(tree.object[child]))));
    }
    fields.putUnlessEmpty("children", Value.list(children));
  }

  private Value component(SlotsImage slots, int slot) {
    Object component = Objects.requireNonNull(slots.get(slot));
    Class<?> type = slots.type;

    ClassImage manager = Objects.requireNonNull(managers.classes.get(type));
    boolean running = slots.has(slot, SlotsImage.RUNNING);
    String name = parts.types.nameOf(type);
    problems.enter(name);
    Fields fields = new Fields().put("type", name);
    if (!cosmetic.get(slots.owners[slot])) {
      fields.put(
          "fields",
          unknownData.fieldsOf(
              component, encoder.holder(parts.types.model.typeOf(type), component)));
    }
    problems.leave();
    fields.put("slot", slot).putFlag("enabled", slots.has(slot, SlotsImage.ENABLED), true);
    if (slots.level(slot) != ComponentsImage.STARTED) {
      fields.put("level", slots.level(slot));
    }
    fields.putFlag("running", running, true).putFlag("awake", manager.awake.get(slot), false);
    if (running && slot < manager.lastTurn.length) {
      fields.put("lastTurn", Value.of(manager.lastTurn[slot]));
    }
    return fields.build();
  }
}
