package dev.orrery.platformer.score;

import dev.orrery.managers.registration.Registered;
import dev.orrery.managers.registration.Role;

/** The score of the whole game. It is a resource, so it is saved and rewound with the world. */
@Registered(Role.RESOURCE)
public final class Score {
  public int coins;
  public int gems;

  /** How many gems the levels so far have had. */
  public int gemsOffered;

  public int tumbles;
  public int levelsFinished;
  public double seconds;
  public boolean gameFinished;
}
