package dev.orrery.snapshot.internal;

import dev.orrery.managers.spi.state.ManagersImage;
import dev.orrery.world.spi.state.WorldImage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One captured state of one world. Capturing into it again reuses its arrays. */
public final class Image {
  public final WorldImage world = new WorldImage();
  public final ManagersImage managers = new ManagersImage();

  /** The fields of each component in the world image's order, then those of each holder. */
  public final Tape fields = new Tape();

  /** What the last load had kept when this was captured. It is shared, and is not state. */
  public @Nullable Leftovers leftovers;

  /** Copies of the resources that cannot be written in place, by position among the holders. */
  final List<@Nullable Object> constants = new ArrayList<>();
}
