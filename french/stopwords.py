"""Words that carry no subject, folded. Game terms that look like them ("aura", "or", "FOR") are left out."""

_GRAMMAR = """
a ai as au aux avec c ca ce ceci cela celle celles celui ces cet cette ceux chez d dans de des donc dont du elle
elles en es est et etaient etait ete etant etre eu eux il ils j je l la le les leur leurs lui m ma mais me mes moi
mon n ne nos notre nous on ont ou par pour qu que quel quelle quelles quels qui quoi s sa se sera serait ses si soit
son sont suis sur t ta te tes toi ton tu un une vos votre vous y avez avons avait avoir etes car alors lors lorsque
lorsqu puis
"""

_ASKING = """
comment pourquoi combien quand peut peux peuvent pouvez puis doit dois doivent devez faut veut veux fait faire fais font
va vais vont ya jpeux svp stp merci bonjour salut exactement vraiment bien deja encore quelqu quoi keske koi cest
"""

_ENGLISH = "the of to is how does do what can"

STOPWORDS = frozenset(f"{_GRAMMAR} {_ASKING} {_ENGLISH}".split())
