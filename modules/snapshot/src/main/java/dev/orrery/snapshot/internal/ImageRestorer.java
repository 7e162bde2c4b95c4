package dev.orrery.snapshot.internal;

import com.google.inject.Inject;
import dev.orrery.managers.spi.state.ColumnValues;
import dev.orrery.scene.spi.json.Pose;
import dev.orrery.scene.spi.state.Values;
import dev.orrery.snapshot.internal.tape.Shape;
import dev.orrery.snapshot.internal.tape.Tape;
import dev.orrery.snapshot.internal.tape.TapeBlock;
import dev.orrery.snapshot.internal.tape.TapePlayer;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.WorldScoped;
import dev.orrery.world.spi.UserClass;
import dev.orrery.world.spi.state.Buffers;
import dev.orrery.world.spi.state.InstanceMapping;
import dev.orrery.world.spi.state.Restorer;
import dev.orrery.world.spi.state.TreeImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Restores one world from images. The caller has locked the world. */
@WorldScoped
public final class ImageRestorer implements Restorer, ColumnValues, TapePlayer.Listener {
  private final SnapshotParts parts;
  private final List<Component> changed = new ArrayList<>();
  private final Consumer<Object> noteChanged = this::noteChanged;
  private @Nullable TapePlayer player;
  private boolean hasHooks;
  private @Nullable Image restoring;
  private @Nullable InstanceMapping instances;

  /** A copy of one class's components, with null for the cosmetic ones. */
  private @Nullable Object[] masked = {};

  private final Quaternionf rotation = new Quaternionf();
  private final Vector3f scale = new Vector3f();

  @Inject
  ImageRestorer(SnapshotParts parts) {
    this.parts = parts;
  }

  public void restore(Image image) {
    checkConstants(image);
    if (player == null) {
      player = new TapePlayer(this, parts.singletons().keySet(), parts.spares);
      hasHooks = parts.types.componentTypes.stream().anyMatch(parts.managers::hasHooks);
    }
    keepCosmeticTransforms(image);
    restoring = image;
    try {
      parts.core.restore(image.world, this);
    } finally {
      player.release();
      restoring = null;
      instances = null;
      changed.clear();
      Arrays.fill(masked, null);
    }
  }

  /**
   * Writes the present transforms of cosmetic objects into the image, whose checksum does not see
   * them.
   */
  private void keepCosmeticTransforms(Image image) {
    TreeImage tree = image.world.tree;
    for (int node = 0; !image.cosmetic.isEmpty() && node < tree.extent; node++) {
      int index = tree.object[node];
      GameObject object =
          index != TreeImage.NONE && image.cosmetic.get(index)
              ? parts.world.find(image.world.objects.idAt(index))
              : null;
      if (object != null && object.hasTag(SnapshotParts.COSMETIC)) {
        Pose.copy(object.transform(), rotation, scale, tree.local, node * TreeImage.LOCAL);
      }
    }
  }

  private void noteChanged(Object component) {
    changed.add((Component) component);
  }

  private void checkConstants(Image image) {
    for (int i = 0; i < image.constants.size(); i++) {
      SingletonHolder holder = parts.holders().get(i);
      if (holder.isConstant()
          && !Values.same(holder.type(), image.constants.get(i), holder.instance())) {
        throw new IllegalStateException(
            "Cannot restore the resource %s: what it holds has changed, and a record or other plain value cannot be written in place. Make it a class with fields, or declare it notCaptured(). Nothing was restored."
                .formatted(holder.declared().getName()));
      }
    }
  }

  @Override
  public boolean close(InstanceMapping now) {
    instances = now;
    return parts.managers.close(image().managers);
  }

  @Override
  public void overwrite(InstanceMapping now) {
    Image image = image();
    Tape tape = image.tape;
    TapePlayer values = player();
    parts.unknownData = image.unknownData;
    changed.clear();
    values.begin(tape, hasHooks);
    for (int i = 0; i < tape.blockCount(); i++) {
      if (tape.block(i).count > 0) {
        values.reuseInitialValues(
            tape.block(i), findHolders(tape.block(i), i, now), image.world.loaded);
      }
    }
    values.writeNodes(image.world.loaded);
    for (int i = 0; i < tape.blockCount(); i++) {
      TapeBlock block = tape.block(i);
      if (block.count > 0) {
        boolean hooked =
            hasHooks && block.ofComponents && parts.managers.hasHooks(parts.classes.get(i));
        values.writeBlock(block, findHolders(block, i, now), hooked ? noteChanged : null);
      }
    }
    parts.managers.overwrite(image.managers, this);
    values.end();
  }

  private @Nullable Object[] findHolders(TapeBlock block, int number, InstanceMapping now) {
    if (!block.ofComponents || !block.isMasked) {
      return block.ofComponents ? now.components(number) : block.holders;
    }
    masked = Buffers.copy(now.components(number), block.count, masked);
    for (int i = 0; i < block.count; i++) {
      masked[i] = block.holders[i] == null ? null : masked[i];
    }
    return masked;
  }

  @Override
  public void setFormerOwner(Object component, Object owner) {
    parts.core.setFormerOwner(component, owner);
  }

  @Override
  public boolean open(boolean withChanges) {
    boolean told = parts.managers.open(withChanges);
    for (int i = 0; withChanges && i < changed.size(); i++) {
      told = true;
      try {
        if (changed.get(i).isAlive()) {
          changed.get(i).markChanged();
        }
      } catch (Throwable thrown) {
        failed(UserClass.of(changed.get(i)), thrown);
      }
    }
    return told;
  }

  @Override
  public Object toLive(Object message) {
    return Objects.requireNonNull(player().current(parts.shapes.ofInstance(message), message));
  }

  @Override
  public void toLive(Class<?> record, int field, @Nullable Object[] column, int count) {
    Shape shape = count == 0 ? null : parts.columnShape(record, field);
    for (int row = 0; shape != null && !shape.isConstant && row < count; row++) {
      column[row] = player().current(shape, column[row]);
    }
  }

  @Override
  public boolean same(
      Class<?> record, int field, @Nullable Object captured, @Nullable Object live) {
    Shape shape = parts.columnShape(record, field);
    return player().wasSame(shape, live, player().current(shape, captured));
  }

  @Override
  public void failed(Class<?> type, Throwable thrown) {
    parts.faults.report("restoring a " + type.getName(), 0, null, thrown);
  }

  @Override
  public Object current(Object captured) {
    return instances == null ? captured : instances.current(captured);
  }

  private TapePlayer player() {
    return Objects.requireNonNull(player);
  }

  private Image image() {
    return Objects.requireNonNull(restoring);
  }
}
