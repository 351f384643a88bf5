package dev.loopsmith.inspector;

import org.json.JSONObject;

/** All that the page can ask. Each request is whole in itself, so nothing is kept for a page. */
final class Questions {
  private final Loops loops;

  Questions(Loops loops) {
    this.loops = loops;
  }

  JSONObject answer(String question, JSONObject request) {
    if (question.equals("loops")) {
      return LoopList.of(loops.running(), request.optString("filter"), request.optString("order"));
    }
    Viewing viewing = loops.view(request.getLong("loop"));
    if (viewing == null) {
      return new JSONObject().put("gone", true);
    }
    try {
      return answer(question, request, viewing);
    } catch (OutOfMemoryError treeIsTooLarge) {
      viewing.state.giveUpForLackOfRoom();
      throw new IllegalStateException(Reading.NO_ROOM.failure);
    }
  }

  private static JSONObject answer(String question, JSONObject request, Viewing viewing) {
    switch (question) {
      case "setup":
        return Status.setup(viewing.watch.loop);
      case "status":
        return Status.of(viewing, request);
      case "tree":
        long held = request.optLong("held");
        return TreeRows.of(held == 0 ? viewing.state.ask() : viewing.state.hold(held), request);
      case "omissions":
        return TreeRows.omissions(viewing.state.latest());
      case "control":
        Commands.run(viewing.watch.loop, request);
        viewing.state.hurry();
        return new JSONObject();
      default:
        throw new IllegalArgumentException("There is no question called " + question);
    }
  }
}
