package dev.orrery.snapshot.internal.file;

import dev.orrery.managers.ManagerKind;
import dev.orrery.managers.spi.state.ClassImage;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.spi.json.Item;
import dev.orrery.scene.spi.json.Keys;
import dev.orrery.scene.spi.state.Unknown;
import dev.orrery.snapshot.internal.ImageRules;
import dev.orrery.snapshot.internal.MemoryBudget;
import dev.orrery.snapshot.internal.UnknownData;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.UserClass;
import dev.orrery.world.spi.state.ComponentsImage;
import dev.orrery.world.spi.state.SlotsImage;
import dev.orrery.world.spi.state.WorldImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the class components, and what their managers keep for them. */
final class ComponentReader {
  private static final Keys COMPONENT =
      Keys.of(
          "a component",
          "type",
          "fields",
          "slot",
          "enabled",
          "level",
          "running",
          "awake",
          "lastTurn");
  private static final Keys MANAGER =
      Keys.of("a manager", "type", "nextSlot", "capacity", "changedAt", "addedAt");

  private static final Keys DESTROYED =
      Keys.of("a destroyed object or component", "reference", "fields", "name", "key");

  private record Unfilled(Object component, long owner, Value fields) {}

  private final LoadContext context;
  private final WorldImage world;
  private final ComponentsImage components;

  private final Map<String, Integer> unknownCounts = new HashMap<>();

  private final List<Unfilled> unfilled = new ArrayList<>();

  /** The address of the component that was last added to the present owner, or 0. */
  private long previous;

  ComponentReader(LoadContext context) {
    this.context = context;
    this.world = context.image.world;
    this.components = world.components;
  }

  /** Constructs an object's components. Their fields wait until all that they refer to exists. */
  void create(long owner, Item object) {
    List<Value> list = object.list("components");
    previous = 0;
    for (int i = 0; i < list.size(); i++) {
      int position = i;
      context.attempt(list.get(i), value -> create(owner, position, value));
    }
  }

  private void create(long owner, int position, Value value) {
    Item item = COMPONENT.read(value, context.problems);
    Class<?> type = context.component(item.text("type"), item.get("type"), false);
    if (type == null) {
      keep(owner, position, item);
      return;
    }
    context.problems.enter(item.text("type"));
    int slot = takeSlot(type, item);
    int state =
        item.count("level", ComponentsImage.STARTED, ComponentsImage.STARTED)
            | (item.flag("enabled", true) ? SlotsImage.ENABLED : 0)
            | (item.flag("running", true) ? SlotsImage.RUNNING : 0);
    ImageRules.checkComponent(world.objects, Ids.index(owner), state);
    Value own = item.fields("fields");
    Object component = context.parts.core.standInComponent(type);
    previous =
        components.add(
            context.parts.numberOf(type), slot, component, Ids.index(owner), state, previous);
    unfilled.add(new Unfilled(component, owner, own));
    context.references.addComponent(owner, component);
    readTurns(type, slot, item);
  }

  private void keep(long owner, int position, Item item) {
    String first = Ids.format(owner) + "/" + item.text("type");
    int ordinal = unknownCounts.merge(first, 1, Integer::sum);
    UnknownData.Part part =
        new UnknownData.Part(
            new UnknownData.Placed(position, item.whole),
            ordinal == 1 ? first : first + "/" + ordinal,
            item.flag("enabled", true),
            item.count("level", ComponentsImage.STARTED, ComponentsImage.STARTED));
    context.kept.components.computeIfAbsent(owner, unused -> new ArrayList<>(1)).add(part);
  }

  private int takeSlot(Class<?> type, Item item) {
    int max = context.parts.kindOf(type) == ManagerKind.SETTINGS ? 0 : context.maxSlots() - 1;
    int slot = (int) Item.whole(item.get("slot"), 0, max);
    if (components.classes.get(context.parts.numberOf(type)).get(slot) != null) {
      throw new Item.Wrong(
          item.get("slot"),
          "Another component of this type has slot " + slot + ". Give each its own.");
    }
    ClassImage manager = imageOf(type);
    context.budget.spend(Math.max(0L, slot + 1 - manager.capacity) * MemoryBudget.BYTES_PER_SLOT);

    manager.capacity = Math.max(manager.capacity, slot + 1);
    return slot;
  }

  private void readTurns(Class<?> type, int slot, Item item) {
    ClassImage manager = imageOf(type);
    manager.awake.set(slot, item.flag("awake", false));
    if (context.parts.kindOf(type) == ManagerKind.AMORTIZED) {
      if (slot >= manager.lastTurn.length) {
        manager.lastTurn = Arrays.copyOf(manager.lastTurn, 16 + slot + slot / 2);
      }
      manager.lastTurn[slot] = item.find("lastTurn") == null ? world.time : item.amount("lastTurn");
    }
  }

  /** Fills the components. A field that the file lacks keeps its first value. */
  void readFields(ObjectReader objects) {
    for (Unfilled each : unfilled) {
      Object component = each.component();
      long owner = each.owner();
      context.problems.inObject(() -> objects.label(owner));
      context.problems.enter(context.types.nameOf(UserClass.of(component)));
      context.attempt(
          each.fields(),
          value -> {
            context.decoder.decodeInto(
                context.types.model.typeOf(UserClass.of(component)), value, component);
            List<Unknown> unknown = context.takeUnknown();
            if (!unknown.isEmpty()) {
              context.kept.componentFields.add(new UnknownData.Extra(component, unknown));
            }
          });
    }
    context.problems.inObject(() -> "");
  }

  void readDestroyed(Value value) {
    Item item = DESTROYED.read(value, context.problems);
    if (!item.text("reference").strip().endsWith(ReferenceWriter.DESTROYED)) {
      throw new Item.Wrong(
          item.get("reference"),
          "Expected something destroyed, such as \"#3v1!\" or \"#3v1/Door!\".");
    }
    Object target = context.references.resolve(item.get("reference"), true);
    if (target == null) {
      context.kept.keep("destroyed", value);
    } else if (target instanceof Component) {
      context.decoder.decodeInto(
          context.types.model.typeOf(UserClass.of(target)), item.fields("fields"), target);
    } else {
      context.kept.destroyedObjects.put(((GameObject) target).id(), value);
      context.parts.core.nameDestroyedObject(
          target, item.text("name"), item.find("key") == null ? null : item.text("key"));
    }
  }

  void readManager(Value value) {
    Item item = MANAGER.read(value, context.problems);
    Class<?> type = context.component(item.text("type"), item.get("type"), false);
    if (type != null) {
      ClassImage manager = imageOf(type);
      manager.nextSlot = item.count("nextSlot", 0, context.maxSlots());
      // A manager grows again when it needs to, so a capacity that is out of proportion is left
      // out.
      int spare = Math.max(0, item.count("capacity", 0, context.maxSlots()) - manager.capacity);
      manager.capacity +=
          context.budget.trySpend((long) spare * MemoryBudget.BYTES_PER_SLOT) ? spare : 0;
      manager.changedAt = item.list("changedAt").stream().mapToLong(Item::stamp).toArray();
      manager.addedAt = item.list("addedAt").stream().mapToLong(Item::stamp).toArray();
    } else {
      context.kept.keep("managers", value);
    }
  }

  void readQueued(Value reference) {
    Object target = context.references.resolve(reference, false);
    if (target instanceof GameObject) {
      throw new Item.Wrong(
          reference, "Expected a component, such as \"#3v1/Door\", but found an object.");
    } else if (target != null) {
      components.queued.add(target);
    } else {
      int position = components.queued.size() + context.kept.queued.size();
      UnknownData.Placed item = new UnknownData.Placed(position, reference);
      context.kept.queued.add(
          new UnknownData.Addressed(item, ReferenceReader.ownerOf(reference), null));
    }
  }

  private ClassImage imageOf(Class<?> type) {
    return context.image.managers.classes.computeIfAbsent(type, unused -> new ClassImage());
  }
}
