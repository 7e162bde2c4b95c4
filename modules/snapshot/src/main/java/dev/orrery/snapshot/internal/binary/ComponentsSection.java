package dev.orrery.snapshot.internal.binary;

import static dev.orrery.snapshot.internal.binary.BytesIn.check;

import dev.orrery.managers.ManagerKind;
import dev.orrery.managers.spi.state.ClassImage;
import dev.orrery.snapshot.internal.Image;
import dev.orrery.snapshot.internal.ImageRules;
import dev.orrery.snapshot.internal.MemoryBudget;
import dev.orrery.snapshot.internal.SnapshotParts;
import dev.orrery.world.spi.state.ComponentsImage;
import dev.orrery.world.spi.state.ObjectsImage;
import dev.orrery.world.spi.state.SlotsImage;
import java.util.BitSet;
import java.util.Objects;
import java.util.stream.IntStream;

/** The class components, without their fields, and what their managers keep for them. */
final class ComponentsSection {
  private static final int STATE =
      SlotsImage.LEVEL | SlotsImage.ENABLED | SlotsImage.RUNNING | SlotsImage.FIRST;

  private ComponentsSection() {}

  static void write(Image image, BytesOut out) {
    for (SlotsImage slots : image.world.components.classes) {
      out.number(slots.extent);
      out.column(slots.extent, slot -> slots.instances[slot] == null ? -1 : slots.owners[slot]);
      out.column(slots.extent, slot -> slots.links[slot]);
      ClassImage manager = Objects.requireNonNull(image.managers.classes.get(slots.type));
      out.number(manager.capacity);
      out.number(manager.nextSlot);
      out.longs(manager.awake.toLongArray());
      out.longs(
          IntStream.range(0, Math.min(slots.extent, manager.lastTurn.length))
              .mapToLong(slot -> Double.doubleToLongBits(manager.lastTurn[slot]))
              .toArray());
      out.longs(manager.changedAt);
      out.longs(manager.addedAt);
    }
  }

  static void read(Image image, SnapshotParts parts, BytesIn in) {
    for (SlotsImage slots : image.world.components.classes) {
      readSlots(slots, image.world.objects, parts, in);
      image.managers.classes.put(slots.type, readManager(slots, parts.kindOf(slots.type), in));
    }
    checkLinks(image.world.components, image.world.objects);
  }

  private static void readSlots(
      SlotsImage slots, ObjectsImage objects, SnapshotParts parts, BytesIn in) {
    int extent =
        (int)
            BytesIn.within(
                in.rows(2),
                0,
                parts.kindOf(slots.type) == ManagerKind.SETTINGS ? 1 : ImageRules.MAX_SLOTS);
    in.budget.spend((long) MemoryBudget.BYTES_PER_SLOT * extent);
    slots.resize(extent);
    int[] owners = in.ints(extent, -1, objects.extent - 1L);
    long[] links = in.column(extent);
    for (int slot = 0; slot < extent; slot++) {
      if (owners[slot] >= 0) {
        check(
            objects.instance(owners[slot]) != null && (links[slot] & 0xFF & ~STATE) == 0,
            "a component is on no object");
        ImageRules.checkComponent(objects, owners[slot], links[slot]);
        slots.instances[slot] = parts.core.standInComponent(slots.type);
        slots.owners[slot] = owners[slot];
        slots.links[slot] = links[slot];
        slots.count++;
      }
    }
  }

  private static ClassImage readManager(SlotsImage slots, ManagerKind kind, BytesIn in) {
    ClassImage manager = new ClassImage();
    int spare =
        (int) BytesIn.within(in.number(), slots.extent, ImageRules.MAX_SLOTS) - slots.extent;
    manager.capacity =
        slots.extent + (in.budget.trySpend((long) MemoryBudget.BYTES_PER_SLOT * spare) ? spare : 0);
    manager.nextSlot = in.below(ImageRules.MAX_SLOTS + 1);
    BitSet.valueOf(in.longs()).stream()
        .takeWhile(slot -> slot < slots.extent)
        .filter(slot -> slots.get(slot) != null)
        .forEach(manager.awake::set);
    long[] turns = in.longs();
    manager.lastTurn = new double[kind == ManagerKind.AMORTIZED ? slots.extent : 0];
    for (int slot = 0; slot < Math.min(turns.length, manager.lastTurn.length); slot++) {
      manager.lastTurn[slot] = BytesIn.amount(Double.longBitsToDouble(turns[slot]));
    }
    manager.changedAt = BytesIn.ticks(in.longs());
    manager.addedAt = BytesIn.ticks(in.longs());
    return manager;
  }

  /** Each component must be reached exactly once from the first of its owner. */
  private static void checkLinks(ComponentsImage components, ObjectsImage objects) {
    long[] first = components.firstByOwner(objects.instanceExtent);
    long unreached = components.classes.stream().mapToLong(slots -> slots.count).sum();
    for (int owner = 0; owner < first.length; owner++) {
      for (long at = first[owner]; at != 0; at = components.classAt(at).next(SlotsImage.slot(at))) {
        int slot = SlotsImage.slot(at);
        BytesIn.within(
            at, SlotsImage.address(0, 0), SlotsImage.address(components.classes.size(), 0) - 1);
        SlotsImage slots = components.classAt(at);
        check(
            --unreached >= 0
                && slots.get(slot) != null
                && slots.owners[slot] == owner
                && (at == first[owner] || !slots.has(slot, SlotsImage.FIRST)),
            "an object's components are not in one list");
      }
    }
    check(unreached == 0, "a component is in no object's list");
  }
}
