package dev.orrery.world.internal.components;

import dev.orrery.world.Component;
import dev.orrery.world.internal.base.Friends;
import dev.orrery.world.spi.Callback;
import org.jspecify.annotations.Nullable;

/** The package-private members of {@link Component}; see {@link Friends}. */
public interface ComponentAccess {
  ComponentAccess COMPONENTS = Friends.find(ComponentAccess.class);

  /**
   * Null until the component is added, its {@link StoreBlock} while stored, and then its former
   * owner.
   */
  @Nullable Object blockOrOwner(Component component);

  void setBlockOrOwner(Component component, Object blockOrOwner);

  /** See {@link ComponentBits}. */
  int bits(Component component);

  void setBits(Component component, int bits);

  void call(Callback callback, Component component);
}
