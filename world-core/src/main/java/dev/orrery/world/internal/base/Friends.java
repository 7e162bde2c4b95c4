package dev.orrery.world.internal.base;

import dev.orrery.world.Component;
import java.lang.reflect.Method;

/**
 * Lets the internal packages use the package-private members of the public types.
 *
 * <p>A package that needs it declares a small interface, such as {@link ExceptionAccess}, and keeps
 * the result of {@link #find} in a constant, through which the JIT inlines. One package-private
 * class beside the public types implements them all.
 */
public final class Friends {
  private Friends() {}

  public static <A> A find(Class<A> access) {
    try {
      // A public method would be API forever, so this one is private and found by name.
      Method friend = Component.class.getDeclaredMethod("friend");
      friend.setAccessible(true);
      return access.cast(friend.invoke(null));
    } catch (ReflectiveOperationException missing) {
      throw new LinkageError(
          "Orrery cannot find Component.friend(). If the jar is obfuscated, keep the names in dev.orrery.",
          missing);
    }
  }
}
