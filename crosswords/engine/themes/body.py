WORDS = """
heart: Pump in your chest
brain: Organ you think with
lung: One of a pair that you breathe with
liver: Large organ that makes bile
kidney: Bean-shaped filter, one of two
stomach: Where a meal goes after it is swallowed
intestine: Long tube of the gut, small or large
skeleton: All of your bones together
skull: Bony case of the head
spine: Column of vertebrae
rib: One bar of the cage in your chest
pelvis: Basin of bone at the hips
femur: The longest bone
muscle: Biceps, for one
tendon: The Achilles is one
ligament: Band that joins bone to bone
elbow: Joint in the middle of the arm
knee: Joint behind the patella
ankle: Joint between leg and foot
wrist: Where a watch is worn
shoulder: Joint that you shrug
thumb: Shortest, thickest digit of the hand
knuckle: Finger joint used for knocking
palm: Inner side of the hand
heel: Back of the foot
toe: One of five on a foot
nail: Hard plate at a fingertip
skin: The largest organ, which covers you
hair: It grows from follicles
eyebrow: It may be raised in surprise
pupil: Black centre of the eye
iris: Coloured ring of the eye
retina: Light-sensing layer at the back of the eye
nostril: One of two openings for sniffing
tongue: Home of most taste buds
molar: Back tooth for grinding
enamel: Hard coating of a tooth
saliva: It makes your mouth water
throat: It is often sore when you have a cold
chin: Where a goatee grows
blood: Red liquid that circulates
artery: The aorta is the largest one
vein: Vessel that looks blue under the surface
pulse: Beat that a nurse counts
nerve: Fibre that carries signals of pain or touch
cell: Smallest living unit of the body
oxygen: Gas that you must breathe in to live
sneeze: Achoo!
navel: Belly button
funny bone: Spot on the arm that tingles when knocked
"""
