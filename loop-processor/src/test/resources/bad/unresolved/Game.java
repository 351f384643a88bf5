import dev.loopsmith.*;

@LoopConfig
class Game // class: No loop was generated for Game, because its supertype Missing could not be resolved. Declare it, or add its jar to the class path
    extends Missing {}
