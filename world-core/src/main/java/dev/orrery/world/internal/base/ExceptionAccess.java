package dev.orrery.world.internal.base;

import dev.orrery.world.WiringException;
import dev.orrery.world.WorldException;
import java.util.Collection;

/** Makes the public exceptions; see {@link Friends}. */
public interface ExceptionAccess {
  ExceptionAccess EXCEPTIONS = Friends.find(ExceptionAccess.class);

  WorldException worldException(String message, long objectId, Throwable cause);

  /** Throws one {@link WiringException} for all the problems, if there are any. */
  void throwIfAny(Collection<String> wiringProblems);
}
