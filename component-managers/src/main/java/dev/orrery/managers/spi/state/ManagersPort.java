package dev.orrery.managers.spi.state;

import dev.orrery.world.spi.state.Restorer;
import java.util.List;
import java.util.Map;

/** Captures and restores the managers of one world. Injectable in the world's scope. */
public interface ManagersPort {
  /** Throws inside a loop over chunks, which holds on to the tables' arrays and delays changes. */
  void checkNotLooping(String action);

  /** Fills the image. It shares what data fields refer to with the world. */
  void capture(ManagersImage image);

  /** See {@link Restorer#close}. */
  boolean close(ManagersImage image);

  /** See {@link Restorer#overwrite}. */
  void overwrite(ManagersImage image, ColumnValues values);

  /**
   * See {@link Restorer#open}. This is for data; class hooks go with their components' callbacks.
   */
  boolean open(boolean withChanges);

  boolean hasHooks(Class<?> type);

  /** The image's table for some data types of one group. It is added if the image lacks it. */
  TableImage table(ManagersImage image, List<Class<?>> types, boolean active);

  /**
   * The queries for changes that were made before the first update function ran, by names that are
   * the same in every run. A value is a {@link ManagersImage.Cursor#query}.
   */
  Map<String, Object> namedQueries();
}
