package dev.orrery.snapshot.internal;

import dev.orrery.managers.spi.state.ManagersImage;
import dev.orrery.snapshot.internal.tape.Tape;
import dev.orrery.world.spi.state.WorldImage;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One captured state of one world. Capturing into it again reuses its arrays. */
public final class Image {
  public final WorldImage world = new WorldImage();
  public final ManagersImage managers = new ManagersImage();

  /**
   * The values. Its blocks are those of the component classes in the order of {@link
   * SnapshotParts#classes}, of the holders, of the data columns that are not primitive, of the
   * posts, and of each reader's unread events.
   */
  public final Tape tape = new Tape();

  /** The indices of the objects whose transforms and component fields are left out. */
  public final BitSet cosmetic = new BitSet(0);

  /** The unknown data of the last load before this capture. It is shared, and is not state. */
  public @Nullable UnknownData unknownData;

  /** Copies of the resources that cannot be written in place, by position among the holders. */
  final List<@Nullable Object> constants = new ArrayList<>();
}
